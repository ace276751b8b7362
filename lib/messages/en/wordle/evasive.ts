/** Evasive, the Unlimited game that has no secret until one word is left. */
export const evasiveMessages = {
  catalogName: 'evasive' as const,
  note: 'For Unlimited. The word dodges your guesses until only one is left. Guess as often as you like.',
  begins: 'No word is picked yet. It will dodge your guesses.',
  noHints: 'An evasive game has no word to give hints about.',
  praise: 'Caught it!',
  coachTook: 'Coach',
  method: 'The coach plays a game of its own by the same rules, so it may end on another word.',
};
