/** A guessing game’s card on the new tab. */
export const guessingCardMessages = {
  catalogName: 'guessingCard' as const,
  lost: 'Not solved',
  won: (guesses: number): string => `Solved in ${guesses}`,
  begun: (next: number, most: number): string => `Guess ${next} of ${most}`,
  puzzle: (game: string, number: number): string => `${game} #${number}`,
};
