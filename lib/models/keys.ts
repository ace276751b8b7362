/** A key or a paste that is meant for the game, and not for a field, a dialog or the browser. */
export type Press =
  { key: string; code: string; repeat: boolean; followsDeadKey?: boolean } | { pasted: string };

/** Returns whether it took the press. */
export type PressListener = (press: Press) => boolean;

export type KeyInput = {
  /** Hands over each press, starting with those made while no board was there to take them. */
  listen(listener: PressListener): () => void;
};

/** The `key` of Backspace with Ctrl, Alt or Cmd, which in a text field erases a word. */
export const ERASE_WORD = 'EraseWord';
