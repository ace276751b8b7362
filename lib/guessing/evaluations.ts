/** What a tile can say of its letter, the best first. */
export const EVALUATIONS = ['correct', 'present', 'absent'] as const;
