import type { VNode } from 'preact';
import { meanOf } from '../../../../lib/games/wordle/model/review-scores.ts';
import type { Review } from '../../../../lib/guessing/solver/review.ts';
import type { Language } from '../../../../lib/words/languages/language.ts';
import { Figures } from '../../../ui/Figures.tsx';
import { useMessages } from '../../../ui/use-messages.ts';
import { FieldChart } from './FieldChart.tsx';
import { RowsCard } from './RowsCard.tsx';
import { TurnCard } from './TurnCard.tsx';

/** How many guesses a game took, or X for one that was not solved. */
const lengthOf = (rows: { after: number }[]): string =>
  rows.at(-1)?.after === 0 ? String(rows.length) : 'X';

export function ReviewReport({
  language,
  review: { turns, coachGame },
}: {
  language: Language;
  review: Review;
}): VNode {
  const t = useMessages('wordleReview');
  const common = useMessages('guessingReview');
  const { skill, luck } = meanOf(turns);
  const start = turns[0]?.before ?? 1;
  return (
    <>
      <Figures
        figures={{
          [t.skill]: skill,
          [t.luck]: luck,
          [common.yourGuesses]: lengthOf(turns),
          [common.coachGuesses]: lengthOf(coachGame),
        }}
      />
      <ol>
        {turns.map((turn, index) => (
          <TurnCard language={language} turn={turn} earlier={turns.slice(0, index)} />
        ))}
      </ol>
      <FieldChart
        yours={[start, ...turns.map(({ after }) => after)]}
        coachs={[start, ...coachGame.map(({ after }) => after)]}
      />
      <RowsCard title={common.coachGame} rows={coachGame} />
      <p class="fine-print">{t.method}</p>
    </>
  );
}
