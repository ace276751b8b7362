/** How Wordle works. */
export const wordleHelpMessages = {
  catalogName: 'wordleHelp' as const,
  title: 'How it works',
  goal: 'Find the secret word in six guesses. Fill the row, then press Enter or Check. Each tile tells you about its letter:',
  waysToPlay: 'Ways to play',
  modes:
    'Daily is one word a day, the same for everyone here. Unlimited never runs out. In hard mode, correct letters must stay in place, and present letters must be used again.',
  coach: 'After a game, Review shows what each guess was worth.',
  matching: 'How letters are matched',
  twoPasses: 'Each letter of the secret can be claimed only once, so matching takes two passes.',
  firstPass: 'Letters in the right place are correct, and claim their copy.',
  secondPass:
    'From left to right, each other letter is present if an unclaimed copy is left, and claims it. The rest are absent.',
  secret: 'Secret',
  guess: 'Guess',
  example:
    'Against DOLLY, the Y of BUDDY is correct. Its first D claims the only D there is, which leaves the second D absent.',
  grid: 'How the grid is built',
  gridReport: <Tag>(row: Tag, tile: Tag): (string | Tag)[] => [
    'The board is a CSS grid of six ',
    row,
    ' elements, and each row is a grid of five equal ',
    tile,
    ' elements. Both are plain custom elements that only display: a row is given its letters as text and their results as an attribute. Only the secret and your guesses are saved, and the colours are worked out from them.',
  ],
};
