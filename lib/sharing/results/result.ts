import type { Day } from '../../calendar/day.ts';
import type { LanguageTag } from '../../words/languages/tags.ts';

/** How one puzzle went. */
export type Outcome = {
  won: boolean;
  /** `null` for a loss, and in a game without guesses. */
  guesses: number | null;
  /** `null` in a game without points. */
  points: number | null;
  hard: boolean;
  hinted: boolean;
  /** A row of cells each: `c` correct, `p` present, `a` absent, or a digit or `X` to be shown. */
  grid: string[];
};

/** A result as a text gives it. */
export type SharedResult = Outcome & {
  /** Whose it is, if the text says. */
  name: string | undefined;
  source: 'tilebreak' | 'times';
  /** A game's id. */
  game: string;
  language: LanguageTag;
  /** `list` is a daily of a site's or a teacher's own words. `other` is a puzzle with no number. */
  mode: 'daily' | 'practice' | 'list' | 'other';
  number: number | null;
};

/** What stands before a game's name in a text. */
export type Signature = {
  /** The product's name stands right before it. */
  isSigned: boolean;
  /** The product's name stands anywhere before it in the message, as over a whole day's results. */
  isUnderSignature: boolean;
};

/** How a game's results are read from text, and how they are compared. */
export type ResultFormat = {
  game: string;
  /** The names that its results start with. */
  names: readonly string[];
  /**
   * @param text From one of the names to the next result.
   * @returns Nothing where the name is only mentioned.
   */
  read(text: string, signature: Signature): Omit<SharedResult, 'name'> | 'unreadable' | undefined;
  /** What an outcome counts in the standings. */
  scoreOf(outcome: Outcome): number;
  isHighBest: boolean;
};

/** Puzzles that everyone has alike, one a day. */
export type Series = Pick<SharedResult, 'source' | 'game' | 'language'>;

export const seriesId = ({ source, game, language }: Series): string =>
  `${source} ${game} ${language}`;

/** The New York Times' puzzle on the day before our first. */
export const TIMES_NUMBER_OF_DAY_ZERO = 1656;

const offsetOf = ({ source }: Series): number =>
  source === 'times' ? TIMES_NUMBER_OF_DAY_ZERO : 0;

export const dayOfNumber = (series: Series, number: number): Day => number - offsetOf(series);
export const numberOfDay = (series: Series, day: Day): number => day + offsetOf(series);
