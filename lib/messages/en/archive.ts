/** The calendar of past dailies. */
export const archiveMessages = {
  catalogName: 'archive' as const,
  title: 'Archive',
  noStreak: 'Past days count as played, but never extend a streak.',
  yesterdayOpen:
    'You began yesterday’s on its day, so winning it today still counts for your streak. Other past days count only as played.',
  previousMonth: 'Previous month',
  nextMonth: 'Next month',
  day: (date: string, result: string | undefined): string => (result ? `${date}: ${result}` : date),
};
