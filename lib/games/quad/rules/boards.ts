/** How many secrets a game has. */
export const BOARDS = 4;
