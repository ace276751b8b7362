/** The line above a Quartiles board, and the clues that hints give. */
export const quartilesStatusMessages = {
  catalogName: 'quartilesStatus' as const,
  start: 'Join up to four tiles into a word.',
  practice: 'Practice counts for nothing.',
  expert: 'Expert! Play on for Perfect.',
  perfect: 'Perfect! Any word left is a bonus.',
  found: 'Found words',
  noneFound: 'The words that you find are listed here.',
  bonus: 'A bonus word',
  replay: 'Replay',
  replayAsPractice: 'Replay as practice',
  aims: { quartile: 'A Quartile', shorter: 'A shorter word', other: 'Another word' },
  replacesPractice: 'That replaces your unfinished practice board.',
  replayAnyway: 'Replay anyway',
  rearranged: { shuffled: 'Tiles shuffled.', sorted: 'Tiles sorted.' },
  clue: <Tiles>(aim: string, length: number, start: Tiles | undefined): (string | Tiles)[] => [
    `${aim}: ${length} letters`,
    ...(start ? [', starts ', start] : []),
  ],
};
