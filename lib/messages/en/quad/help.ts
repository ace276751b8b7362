/** How Quad works. */
export const quadHelpMessages = {
  catalogName: 'quadHelp' as const,
  title: 'How to play',
  goal: 'Find four secret words in nine guesses. Each guess is played on every board that is still unsolved, and each tile tells you about its letter on that board:',
  keys: 'The four marks on a key are its letter on the four boards, from left to right. A solved board has no mark.',
  modes: 'Daily is four words a day, the same for everyone here. Unlimited never runs out.',
  review:
    'After a game, Review shows the words that each guess left, and what the coach would have played.',
};
