import type { Turn } from '../../../../guessing/solver/review.ts';

/** How a guess compares with the coach's choice. The last four say why it is worse. */
export type Verdict =
  | 'only-word'
  | 'missed-only-word'
  | 'last-row'
  | 'same'
  | 'as-good'
  | 'no-split'
  | 'fewer-groups'
  | 'could-not-win'
  | 'harder-groups';

export function verdictOf({ before, skill, played, coach, isLastRow }: Turn): Verdict {
  const isSame = coach.guess === played.guess;
  if (before === 1) return isSame ? 'only-word' : 'missed-only-word';
  if (isLastRow) return 'last-row';
  if (isSame) return 'same';
  if (skill === 99) return 'as-good';
  if (played.groups === 1) return 'no-split';
  if (played.groups < coach.groups && played.largest >= coach.largest) return 'fewer-groups';
  return coach.couldWin && !played.couldWin ? 'could-not-win' : 'harder-groups';
}
