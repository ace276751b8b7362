import type { VNode } from 'preact';
import { verdictOf } from '../../../../lib/games/wordle/rules/coach/verdict.ts';
import type { Row } from '../../../../lib/guessing/evaluate.ts';
import type { Review, Turn } from '../../../../lib/guessing/solver/review.ts';
import { sum } from '../../../../lib/history/counts.ts';
import type { Language } from '../../../../lib/languages/language.ts';
import { wordleReviewMessages } from '../../../../lib/messages/en/wordle/review.ts';
import { Figures } from '../../../shared/Figures.tsx';
import { useMessages } from '../../../shared/use-messages.ts';
import { TileRow } from '../TileRow.tsx';
import { FieldChart } from './FieldChart.tsx';

function Guess({ row: { guess, evaluations } }: { row: Row }): VNode {
  return <TileRow word={guess} length={guess.length} evaluations={evaluations} />;
}

function TurnCard({ language: { display }, turn }: { language: Language; turn: Turn }): VNode {
  const t = useMessages(wordleReviewMessages);
  const { before, after, left, skill, luck, isSecretAdded } = turn;
  return (
    <li class="review-card">
      <div class="turn">
        <Guess row={turn} />
        <span>
          {t.skill} <b>{skill}</b> {t.luck} <b>{luck}</b>
        </span>
      </div>
      <p>
        <b>{t.narrowed(before, after)}</b>
        {left.length > 0 && <span translate={false}>: {t.wordList(left.map(display))}</span>}
      </p>
      <p class="verdict">
        {t.verdict(verdictOf(turn), turn, display(turn.coach.guess))}{' '}
        {isSecretAdded && t.secretAdded}
      </p>
    </li>
  );
}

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
  const t = useMessages(wordleReviewMessages);
  const mean = (score: 'skill' | 'luck'): number =>
    Math.round(sum(turns.map((turn) => turn[score])) / turns.length);
  const start = turns[0]?.before ?? 1;
  return (
    <>
      <Figures
        figures={{
          [t.skill]: mean('skill'),
          [t.luck]: mean('luck'),
          [t.yourGuesses]: lengthOf(turns),
          [t.coachGuesses]: lengthOf(coachGame),
        }}
      />
      <FieldChart
        yours={[start, ...turns.map(({ after }) => after)]}
        coachs={[start, ...coachGame.map(({ after }) => after)]}
      />
      <ol>
        {turns.map((turn) => (
          <TurnCard language={language} turn={turn} />
        ))}
      </ol>
      <div class="review-card">
        <b>{t.coachGame}</b>
        {coachGame.map((row) => (
          <div class="turn">
            <Guess row={row} />
            {row.after > 0 && t.left(row.after)}
          </div>
        ))}
      </div>
      <p class="fine-print">{t.method}</p>
    </>
  );
}
