import type { VNode } from 'preact';
import { BRAND } from '../../../lib/brand.ts';
import type { Wordle } from '../../../lib/games/wordle/model/play.ts';
import { shareText } from '../../../lib/games/wordle/model/share.ts';
import { WORDLE_HISTORY } from '../../../lib/games/wordle/records/stats.ts';
import { outcomeOf, secondsOf } from '../../../lib/guessing/game.ts';
import { useApp } from '../../app/context.ts';
import { Meaning } from '../../game-parts/Meaning.tsx';
import { afterDot, ResultCard, type ResultCardProps } from '../../game-parts/ResultCard.tsx';
import type { ResultProps } from '../../guessing/parts.ts';
import { Spelled } from '../../guessing/Spelled.tsx';
import { gameNameIn, shareStyleOf } from '../../guessing/sharing.ts';
import { useResult } from '../../guessing/use-result.ts';
import { formatDuration } from '../../ui/format.ts';
import { useMessages } from '../../ui/use-messages.ts';
import { boardToReview } from './coach/to-review.ts';
import { useEvasiveReview } from './coach/use-evasive-review.ts';
import { useScores } from './coach/use-scores.ts';

type Props = ResultProps<Wordle>;

/** `mode` names the way of playing in the shared text, in place of the puzzle. */
type Verdict = Pick<ResultCardProps, 'praise' | 'figures'> & { mode?: string };

function WordleCard({ play, game, onReview, praise, figures, mode }: Props & Verdict): VNode {
  const t = useMessages('wordleResult');
  const common = useMessages('guessingResult');
  const app = useApp();
  const { card, puzzle, defeat } = useResult(play, game, WORDLE_HISTORY);
  const hasWon = outcomeOf(game) === 'won';
  const { language } = play;
  const secret = <Spelled language={language} word={game.secret} own={play.options.own} />;
  const title = `${BRAND.product} ${gameNameIn(BRAND.games.wordle, language.tag)} ${mode ?? puzzle}`;
  const strict = play.wasStrict.value;

  return (
    <ResultCard
      {...card}
      praise={hasWon ? praise : defeat}
      summary={[
        hasWon
          ? common.solvedIn({ guesses: game.guesses.length })
          : t.wordWas({ word: () => secret }),
        afterDot(formatDuration(secondsOf(game))),
        game.hints.length > 0 && afterDot(common.hints({ count: game.hints.length })),
      ]}
      meaning={
        <Meaning
          word={game.secret}
          language={language}
          name={language.tag === 'en' ? undefined : secret}
          isBrief
        >
          {hasWon && language.tag !== 'en' && <span>{t.wordWas({ word: () => secret })}</span>}
        </Meaning>
      }
      figures={figures}
      onReview={onReview}
      shared={() =>
        shareText(
          app.messages,
          title,
          { ...game, strict },
          shareStyleOf(app),
          !!play.options.own && play.mode.value === 'daily',
        )
      }
    />
  );
}

function UsualResult({ play, game, onReview }: Props): VNode {
  const t = useMessages('wordleResult');
  const { skill, luck } = useMessages('wordleStats');
  const isScored = !game.revealed && play.hasDictionary.value;
  const scores = useScores(boardToReview(play, game), isScored);
  const wasHelped = game.hints.length > 1 || play.slot.value === 'practice';
  return (
    <WordleCard
      play={play}
      game={game}
      onReview={onReview}
      praise={wasHelped ? t.praiseWithHelp : t.praise({ guesses: game.guesses.length })}
      figures={isScored ? { [skill]: scores?.skill ?? '–', [luck]: scores?.luck ?? '–' } : {}}
    />
  );
}

function EvasiveResult({ play, game, onReview }: Props): VNode {
  const t = useMessages('evasive');
  const { evasive } = useMessages('guessingBoard');
  const review = useEvasiveReview(play, game, false);
  return (
    <WordleCard
      play={play}
      game={game}
      onReview={onReview}
      praise={t.praise}
      figures={{ [t.coachTook]: review?.coachs.length ?? '–' }}
      mode={evasive}
    />
  );
}

export const Result = (props: Props): VNode =>
  props.game.candidates ? <EvasiveResult {...props} /> : <UsualResult {...props} />;
