const RANK_NAMES = [
  'Neuling',
  'Lehrling',
  'Geselle',
  'Tüftler',
  'Wortschmied',
  'Experte',
  'Perfekt',
];

export const rankName = (rank: number): string => RANK_NAMES[Math.max(rank, 1) - 1] ?? '';
