import { LANGUAGE_TAGS, type LanguageTag } from '../words/languages/tags.ts';
import { optionMessages as t } from './option-messages.ts';

export const CONTROLS = ['reveal', 'hints', 'new-game', 'settings', 'stats'] as const;
const MODES = ['daily', 'unlimited'] as const;
export const THEMES = ['system', 'light', 'dark'] as const;

export type Control = (typeof CONTROLS)[number];
export type EmbedMode = (typeof MODES)[number];

/**
 * The default controls. Reveal would give away a site's single puzzle, and Unlimited the future
 * words of its daily list.
 */
export const usualControls = (isSingle?: boolean, isDailyList?: boolean): Control[] =>
  CONTROLS.filter(
    (name) =>
      !((name === 'reveal' && isSingle) || (name === 'new-game' && (isSingle || isDailyList))),
  );

/** What a site has set, by the attribute's name, unchecked. */
export type RawAttributes = Partial<Record<string, string>>;

/** An attribute that the site's owner has to put right. */
export class OptionError extends Error {
  readonly option: string;
  /** The message without the attribute's name. */
  readonly problem: string;

  constructor(option: string, problem: string) {
    super(t.invalid(option, problem));
    this.option = option;
    this.problem = problem;
  }
}

/** @throws OptionError if the text is neither empty nor one of the allowed values. */
export function oneOf<T>(option: string, allowed: readonly T[], text = ''): T | undefined {
  const found = allowed.find((one) => String(one) === text.trim().toLowerCase());
  if (found || !text) return found;
  throw new OptionError(option, t.notOneOf(text, allowed.map(String)));
}

/** The options that every game's element has. */
export type Options = {
  mode: EmbedMode | undefined;
  theme: (typeof THEMES)[number] | undefined;
  controls: Control[] | undefined;
  language: LanguageTag | undefined;
};

/** @throws OptionError */
export function readOptions({ mode, theme, controls, language }: RawAttributes): Options {
  return {
    mode: oneOf('mode', MODES, mode),
    language: oneOf('language', LANGUAGE_TAGS, language),
    theme: oneOf('theme', THEMES, theme),
    controls: controls?.split(/[\s,]+/).flatMap((name) => oneOf('controls', CONTROLS, name) ?? []),
  };
}
