/** What every game says about its daily. */
export const dailyMessages = {
  finished: 'Finished',
  nextIn: (hours: number, minutes: number): string =>
    `Next daily in ${hours > 0 ? `${hours} h ` : ''}${minutes} min`,
  uncover: 'Click to show the letters',
  focusHint: 'Click here or press Tab to play',
  playToday: 'Play today’s',
  newDaily: 'A new daily is out.',
  laterDate: 'This daily is from a later date.',
  fromArchive: 'From the archive.',
};
