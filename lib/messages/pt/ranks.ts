const RANK_NAMES = [
  'Novato',
  'Aprendiz',
  'Construtor',
  'Artesão',
  'Literato',
  'Mestre',
  'Perfeito',
];

export const rankName = (rank: number): string => RANK_NAMES[Math.max(rank, 1) - 1] ?? '';
