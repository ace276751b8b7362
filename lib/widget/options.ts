import type { Day } from '../calendar/day.ts';
import { WORD_LENGTHS } from '../games/wordle/rules/game.ts';

export const CONTROLS = ['reveal', 'hints', 'new-game', 'settings', 'stats'] as const;
export const MODES = ['daily', 'unlimited'] as const;
export const THEMES = ['system', 'light', 'dark'] as const;

export type Control = (typeof CONTROLS)[number];

/** Reveal would give a site's one puzzle away, and Unlimited the days to come of its daily list. */
export const usualControls = (isSingle?: boolean, isDailyList?: boolean): Control[] =>
  CONTROLS.filter(
    (name) =>
      !((name === 'reveal' && isSingle) || (name === 'new-game' && (isSingle || isDailyList))),
  );

/** What a site has set, by the attribute's name, unchecked. */
export type RawAttributes = Partial<Record<string, string>>;

/** Its message is for the site's owner, and names the attribute at fault. */
export class OptionError extends Error {
  readonly option: string;

  constructor(option: string, problem: string) {
    super(`“${option}” is not valid. ${problem}`);
    this.option = option;
  }
}

/** A value as it stands in a message, cut to fit there. */
export const quoted = (text: string): string => `“${text.replace(/(?<=^.{24}).+/su, '…')}”`;

function oneOf<T>(option: string, allowed: readonly T[], text = ''): T | undefined {
  const found = allowed.find((one) => String(one) === text.trim().toLowerCase());
  if (found || !text) return found;
  throw new OptionError(option, `${quoted(text)} is not one of: ${allowed.join(', ')}.`);
}

export type Options = {
  mode: (typeof MODES)[number] | undefined;
  theme: (typeof THEMES)[number] | undefined;
  length: number | undefined;
  controls: Control[] | undefined;
};

/** @throws OptionError */
export function readOptions({ mode, theme, length, controls }: RawAttributes): Options {
  return {
    mode: oneOf('mode', MODES, mode),
    theme: oneOf('theme', THEMES, theme),
    length: oneOf('length', WORD_LENGTHS, length),
    controls: controls?.split(/[\s,]+/).flatMap((name) => oneOf('controls', CONTROLS, name) ?? []),
  };
}

export const MOST_WORDS = 50_000;

/** The words of a list, apart by white space, commas or semicolons. A JSON array reads the same. */
export const wordsIn = (text: string): string[] => text.match(/[^\s,;"“”[\]]+/g) ?? [];

/** A site's secrets, all of one length. Daily has the first on `firstDay`. */
export type OwnWords = { words: string[]; length: number; firstDay: Day; clue?: string };

/** What `readOwnWords` gives in the commonest case, so that its code need not hold up the board. */
export function plainOwnWords({
  secret,
  words: list,
  start,
  length: wanted,
}: RawAttributes): OwnWords | undefined {
  const words = secret === undefined ? wordsIn(list ?? '') : [secret];
  const length = words[0]?.length ?? 0;
  const isPlain = (word: string): boolean => word.length === length && /^[a-z]{4,8}$/i.test(word);
  const isAlone = !start && !wanted && (secret === undefined || list === undefined);
  if (isAlone && length && words.length <= MOST_WORDS && words.every(isPlain))
    return { words: words.map((word) => word.toLowerCase()), length, firstDay: 1 };
}
