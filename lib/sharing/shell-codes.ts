/** The letters that start the codes which belong to no one game. */
export const SHELL_CODES = { result: 'r', dailies: 'd', pupil: 'c' } as const;

export type ShellCode = keyof typeof SHELL_CODES;

/** The pattern of the start of such a code, with its version as a group. */
export const startOfShellCode = (kind: ShellCode): string =>
  `(?<=^|[^\\w.-]|%23|\\.[0-9a-z]{7})${SHELL_CODES[kind]}(\\d+)\\.(?=(?:[\\w-](?:=?\\r?\\n[> ]*)?){16})`;

/** Whether a text has what looks like such a code anywhere in it. */
export const hasShellCode = (kind: ShellCode, text: string): boolean =>
  new RegExp(startOfShellCode(kind)).test(text);

/** A text from its first such code on. */
export const fromShellCode = (kind: ShellCode, text: string): string =>
  text.slice(Math.max(0, text.search(startOfShellCode(kind))));

/** Mail breaks long lines, and marks those that it quotes. */
export const unwrapped = (text: string): string => text.replace(/[\s>=\u00ad\u200b]/g, '');
