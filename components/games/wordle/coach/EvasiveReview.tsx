import type { VNode } from 'preact';
import type { Wordle } from '../../../../lib/games/wordle/model/play.ts';
import type { Game } from '../../../../lib/guessing/game.ts';
import type { NarrowingRow } from '../../../../lib/guessing/solver/evasive.ts';
import { Meaning } from '../../../game-parts/Meaning.tsx';
import type { Playing } from '../../../guessing/parts.ts';
import { ReviewFrame } from '../../../guessing/ReviewFrame.tsx';
import { Spelled } from '../../../guessing/Spelled.tsx';
import type { DialogProps } from '../../../ui/Dialog.tsx';
import { Figures } from '../../../ui/Figures.tsx';
import { useMessages } from '../../../ui/use-messages.ts';
import { FieldChart } from './FieldChart.tsx';
import { RowsCard } from './RowsCard.tsx';
import { useEvasiveReview } from './use-evasive-review.ts';
import './coach.css';

export function EvasiveReview({
  play,
  game,
  onClose,
}: Playing<Wordle> & DialogProps & { game: Game }): VNode {
  const t = useMessages('guessingReview');
  const { method } = useMessages('evasive');
  const review = useEvasiveReview(play, game, true);
  const { language } = play;
  const counts = (rows: NarrowingRow[]): number[] => [
    review?.start ?? 1,
    ...rows.map(({ after }) => after),
  ];
  return (
    <ReviewFrame
      isThinking={!review}
      heading={
        <>
          <Spelled class="secret" language={language} word={game.secret} />
          <Meaning word={game.secret} language={language} />
          {game.revealed && <p class="verdict">{t.revealed}</p>}
        </>
      }
      onClose={onClose}
    >
      {review && (
        <>
          <Figures
            figures={{
              [t.yourGuesses]: review.yours.length,
              [t.coachGuesses]: review.coachs.length,
            }}
          />
          <RowsCard title={t.yourGuesses} rows={review.yours} />
          <FieldChart yours={counts(review.yours)} coachs={counts(review.coachs)} />
          <RowsCard title={t.coachGame} rows={review.coachs} />
          <p class="fine-print">{method}</p>
        </>
      )}
    </ReviewFrame>
  );
}
