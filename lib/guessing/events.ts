export type Ending = {
  /** False if the game was revealed, even if it was then solved. */
  won: boolean;
  guesses: string[];
  seconds: number;
  revealed: boolean;
};
