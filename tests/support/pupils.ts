import { pupilCode } from '../../lib/sharing/class/pupil-code.ts';

const WORDS = ['because', 'friend', 'rhythm', 'island', 'knife'];

/** Every third pupil misses RHYTHM. */
export const classOfThirty = () =>
  Array.from({ length: 30 }, (_, pupil) =>
    pupilCode({
      listId: 'spring',
      title: 'Class 4B',
      name: `Pupil ${String(pupil + 1).padStart(2, '0')}`,
      days: WORDS.map((word, at) => ({
        day: 355 + at,
        word,
        guesses: word === 'rhythm' && pupil % 3 === 0 ? 0 : 2 + ((pupil + at) % 4),
        hinted: pupil % 7 === at,
      })),
    }),
  );
