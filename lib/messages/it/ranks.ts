const RANK_NAMES = [
  'Novizio',
  'Allievo',
  'Costruttore',
  'Artigiano',
  'Paroliere',
  'Esperto',
  'Perfetto',
];

export const rankName = (rank: number): string => RANK_NAMES[Math.max(rank, 1) - 1] ?? '';
