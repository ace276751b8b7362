/** Which game is on the board. `number` is a daily's, played for real or as practice. */
export type Origin = {
  mode: 'daily' | 'practice' | 'unlimited' | 'theme' | 'single';
  number: number | null;
};

/** `over` is true for a game that had already ended. */
export type ReadyDetail = Origin & { over: boolean };

/** `cause` is the attribute at fault, or `load`. */
export type ErrorDetail = { cause: string; message: string };

export type Emit<Details> = <Type extends keyof Details & string>(
  type: Type,
  detail: Details[Type],
) => void;
