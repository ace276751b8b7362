const RANK_NAMES = [
  'Novato',
  'Aprendiz',
  'Constructor',
  'Artesano',
  'Literato',
  'Experto',
  'Perfecto',
];

export const rankName = (rank: number): string => RANK_NAMES[Math.max(rank, 1) - 1] ?? '';
