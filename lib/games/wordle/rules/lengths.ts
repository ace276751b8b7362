/** The lengths that a player can pick for Unlimited. */
export const WORD_LENGTHS = [4, 5, 6, 7, 8];
