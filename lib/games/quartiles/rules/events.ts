import type { Origin, ReadyDetail } from '../../../embed/events.ts';

/** `score` and `rank` are the board's, with this word and any points for the full set. */
export type WordDetail = Origin & {
  word: string;
  tiles: string[];
  points: number;
  score: number;
  rank: string;
};

export type QuartilesEndDetail = Origin & {
  score: number;
  rank: string;
  /** With any bonus words. */
  found: string[];
  /** How many words Perfect takes. */
  total: number;
  hints: number;
  gaveUp: boolean;
};

export type QuartilesDetails = { ready: ReadyDetail; word: WordDetail; end: QuartilesEndDetail };
