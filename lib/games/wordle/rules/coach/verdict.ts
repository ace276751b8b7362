import type { Split, Turn } from '../../../../guessing/solver/review.ts';

function shortfallOf(played: Split, coach: Split): string {
  if (played.groups === 1) return 'Yours could not tell any of them apart.';
  if (played.groups < coach.groups && played.largest >= coach.largest)
    return `Yours made ${played.groups} groups, the largest of ${played.largest.toLocaleString()}.`;
  return coach.couldWin && !played.couldWin
    ? 'Yours could not have been the answer.'
    : 'Its groups are easier to finish than yours.';
}

/** The coach's choice, and why, in a sentence. */
export function verdictOf({ before, skill, played, coach, isLastRow }: Turn): string {
  const choice = coach.guess.toUpperCase();
  const isSame = coach.guess === played.guess;
  if (before === 1)
    return isSame
      ? 'It was the only word left.'
      : `${choice} was the only listed word that fitted the clues.`;

  if (isLastRow)
    return `On the last row, all that counts is a word that fits the clues, such as ${choice}.`;

  const split =
    coach.largest === 1
      ? `tells ${before === 2 ? 'the two' : `all ${before}`} words apart`
      : `splits the words into ${coach.groups} groups, the largest of ${coach.largest.toLocaleString()}`;
  const why = `it ${split}${coach.couldWin ? ', and could be the answer' : ''}`;
  if (isSame) return `The coach’s choice too: ${why}.`;
  if (skill === 99) return `As good as the coach’s ${choice}: ${why}.`;

  return `The coach would play ${choice}: ${why}. ${shortfallOf(played, coach)}`;
}
