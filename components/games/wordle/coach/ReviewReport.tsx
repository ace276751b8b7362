import type { VNode } from 'preact';
import { verdictOf } from '../../../../lib/games/wordle/rules/coach/verdict.ts';
import type { Row } from '../../../../lib/guessing/evaluate.ts';
import type { Review, Turn } from '../../../../lib/guessing/solver/review.ts';
import { sum } from '../../../../lib/history/counts.ts';
import { countOf } from '../../../../lib/messages/en/grammar.ts';
import { Figures } from '../../../shared/Figures.tsx';
import { TileRow } from '../TileRow.tsx';
import { FieldChart } from './FieldChart.tsx';

function Guess({ row: { guess, evaluations } }: { row: Row }): VNode {
  return <TileRow word={guess} length={guess.length} evaluations={evaluations} />;
}

function TurnCard({ turn }: { turn: Turn }): VNode {
  const { before, after, left, skill, luck, isSecretAdded } = turn;
  return (
    <li class="review-card">
      <div class="turn">
        <Guess row={turn} />
        <span>
          Skill <b>{skill}</b> Luck <b>{luck}</b>
        </span>
      </div>
      <p>
        <b>
          {countOf(before, 'word')} before,{' '}
          {after > 0 ? `${after.toLocaleString()} after` : 'and solved'}
        </b>
        {left.length > 0 && <span translate={false}>: {left.join(', ').toUpperCase()}</span>}
      </p>
      <p class="verdict">
        {verdictOf(turn)}{' '}
        {isSecretAdded && 'The answer is not on the coach’s list, so it joins here.'}
      </p>
    </li>
  );
}

/** How many guesses a game took, or X for one that was not solved. */
const lengthOf = (rows: { after: number }[]): string =>
  rows.at(-1)?.after === 0 ? String(rows.length) : 'X';

export function ReviewReport({ review: { turns, coachGame } }: { review: Review }): VNode {
  const mean = (score: 'skill' | 'luck'): number =>
    Math.round(sum(turns.map((turn) => turn[score])) / turns.length);
  const start = turns[0]?.before ?? 1;
  return (
    <>
      <Figures
        figures={{
          Skill: mean('skill'),
          Luck: mean('luck'),
          'Your guesses': lengthOf(turns),
          'Coach’s guesses': lengthOf(coachGame),
        }}
      />
      <FieldChart
        yours={[start, ...turns.map(({ after }) => after)]}
        coachs={[start, ...coachGame.map(({ after }) => after)]}
      />
      <ol>
        {turns.map((turn) => (
          <TurnCard turn={turn} />
        ))}
      </ol>
      <div class="review-card">
        <b>The coach’s own game</b>
        {coachGame.map((row) => (
          <div class="turn">
            <Guess row={row} />
            {row.after > 0 && `${row.after.toLocaleString()} left`}
          </div>
        ))}
      </div>
      <p class="fine-print">
        Skill is 99, less a point for each hundredth of a guess that yours costs on average beside
        the coach’s. Luck is how often another possible answer would have left you more words. A
        group is the words that would give a guess the same colours.
      </p>
    </>
  );
}
