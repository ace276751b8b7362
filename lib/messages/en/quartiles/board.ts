const RANK_NAMES = ['Novice', 'Apprentice', 'Builder', 'Artisan', 'Wordsmith', 'Expert', 'Perfect'];

/** In English, this is also the released `rank` of the widget's events. */
export const rankName = (rank: number): string => RANK_NAMES[Math.max(rank, 1) - 1] ?? '';

const boardName = (title: string | undefined): string => title ?? 'Custom board';

/** Quartiles' first screen. */
export const quartilesBoardMessages = {
  catalogName: 'quartilesBoard' as const,
  rankName,
  boardName,
  boards: 'Boards',
  groups: { daily: 'Daily', unlimited: 'Unlimited', more: 'More…' },
  practice: 'Practice:',
  newBoard: 'New board',
  startAgain: 'Start again',
  points: 'points',
  toNextRank: (points: number, rank: number): string => `${points} to ${rankName(rank)}`,
  final: 'Final',
  progress: 'Progress to the next rank',
  quartilesFound: (found: number, all: number): string => `${found} of ${all} Quartiles found`,
  tiles: 'Tiles',
  locked: 'In a locked Quartile',
  tray: 'Your word',
  trayKeys: 'Space removes it. The left and right arrows move it, and Enter then submits.',
  clear: 'Clear',
  erase: 'Remove the last tile',
  submit: 'Submit',
  shuffle: 'Shuffle',
  sort: 'Sort A–Z',
  lock: 'Lock found Quartiles',
  hints: 'Hints',
  mute: 'Mute',
  words: (found: number, all: number): string => `Words ${found}/${all}`,
};
