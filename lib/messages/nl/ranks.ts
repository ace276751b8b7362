const RANK_NAMES = ['Beginner', 'Leerling', 'Bouwer', 'Kenner', 'Woordsmid', 'Expert', 'Perfect'];

export const rankName = (rank: number): string => RANK_NAMES[Math.max(rank, 1) - 1] ?? '';
