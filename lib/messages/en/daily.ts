/** What every game says about its daily. */
export const dailyMessages = {
  finished: 'Finished',
  wait: (hours: number, minutes: number): string =>
    `${hours > 0 ? `${hours}\u00a0h ` : ''}${minutes}\u00a0min`,
  nextIn: (wait: string): string => `Next daily in ${wait}`,
  uncover: 'Click to show the letters',
  focusHint: 'Click here or press Tab to play',
  playToday: 'Play today’s',
  newDaily: 'A new daily is out.',
  laterDate: 'This daily is from a later date.',
  fromArchive: 'From the archive.',
};
