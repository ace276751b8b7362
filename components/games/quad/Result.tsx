import type { VNode } from 'preact';
import { BRAND } from '../../../lib/brand.ts';
import { shareGrid } from '../../../lib/games/quad/model/share.ts';
import { QUAD_HISTORY } from '../../../lib/games/quad/records/kinds.ts';
import { outcomeOf, secondsOf, secretsIn } from '../../../lib/guessing/game.ts';
import { useApp } from '../../app/context.ts';
import { afterDot, ResultCard } from '../../game-parts/ResultCard.tsx';
import type { ResultProps } from '../../guessing/parts.ts';
import { gameNameIn, shareStyleOf } from '../../guessing/sharing.ts';
import { useResult } from '../../guessing/use-result.ts';
import { formatDuration } from '../../ui/format.ts';
import { useMessages } from '../../ui/use-messages.ts';
import { Secrets } from './Secrets.tsx';
import { countOfGuesses, useReview } from './use-review.ts';

export function Result({ play, game, onReview }: ResultProps): VNode {
  const t = useMessages('quadResult');
  const common = useMessages('guessingResult');
  const app = useApp();
  const { card, puzzle, defeat } = useResult(play, game, QUAD_HISTORY);
  const review = useReview(play, game, false);
  const { language } = play;
  const { secret, guesses } = game;
  const secrets = secretsIn(secret);
  const missed = secrets.filter((word) => !guesses.includes(word));
  const title = `${BRAND.product} ${gameNameIn(BRAND.games.quad, language.tag)} ${puzzle}`;
  return (
    <ResultCard
      {...card}
      onReview={onReview}
      praise={outcomeOf(game) === 'won' ? t.praise : defeat}
      summary={[
        missed.length > 0
          ? t.missed({ words: () => <Secrets language={language} words={missed} /> })
          : game.revealed
            ? t.allRevealed
            : common.solvedIn({ guesses: guesses.length }),
        afterDot(formatDuration(secondsOf(game))),
      ]}
      meaning={
        missed.length > 0 ? null : (
          <span>
            {t.wordsWere({ words: () => <Secrets language={language} words={secrets} /> })}
          </span>
        )
      }
      figures={{ [t.coachTook]: review ? countOfGuesses(secret, review.coachGame) : '–' }}
      shared={() => shareGrid(app.messages, title, game, shareStyleOf(app))}
    />
  );
}
