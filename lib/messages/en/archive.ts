/** The calendar of past dailies. */
export const archiveMessages = {
  title: 'Archive',
  noStreak: 'Past days count as played, but never extend a streak.',
  previousMonth: 'Previous month',
  nextMonth: 'Next month',
  day: (date: string, result: string | undefined): string => (result ? `${date}: ${result}` : date),
};
