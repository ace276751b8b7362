import { countOf } from '../grammar.ts';

/** A word in a list of a board's words. */
export const quartilesWordListMessages = {
  catalogName: 'quartilesWordList' as const,
  worth: (points: number, note: 'missed' | 'bonus' | undefined): string =>
    `${note ? `${{ missed: 'missed', bonus: 'bonus' }[note]}, ` : ''}${countOf(points, 'pt')}`,
};
