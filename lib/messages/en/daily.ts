/** What every game says about its daily. */
export const dailyMessages = {
  catalogName: 'daily' as const,
  finished: 'Finished',
  wait: (hours: number, minutes: number): string =>
    `${hours > 0 ? `${hours}\u00a0h ` : ''}${minutes}\u00a0min`,
  nextIn: (wait: string): string => `Next daily in ${wait}`,
  uncover: 'Click to show the letters',
  focusHint: 'Click here or press Tab to play',
  playToday: 'Play today’s',
  playLatest: 'Play the latest',
  dayOff: (date: string): string => `No new daily today. The next comes on ${date}.`,
  listEnded: 'This list has ended. Here is its last daily.',
  newDaily: 'A new daily is out.',
  laterDate: 'This daily is from a later date.',
  fromArchive: 'From the archive.',
};
