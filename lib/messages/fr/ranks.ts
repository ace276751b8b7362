const RANK_NAMES = ['Novice', 'Apprenti', 'Bâtisseur', 'Artisan', 'Orfèvre', 'Expert', 'Parfait'];

export const rankName = (rank: number): string => RANK_NAMES[Math.max(rank, 1) - 1] ?? '';
