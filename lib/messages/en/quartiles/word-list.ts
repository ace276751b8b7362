import { countOf } from '../grammar.ts';

/** A word in a list of a board's words. */
export const quartilesWordListMessages = {
  worth: (points: number, isMissed: boolean): string =>
    `${isMissed ? 'missed, ' : ''}${countOf(points, 'pt')}`,
};
