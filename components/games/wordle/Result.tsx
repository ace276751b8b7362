import type { VNode } from 'preact';
import { BRAND } from '../../../lib/brand.ts';
import { WORDLE_HISTORY } from '../../../lib/games/wordle/model/history.ts';
import type { Wordle } from '../../../lib/games/wordle/model/play.ts';
import { shareText } from '../../../lib/games/wordle/model/share.ts';
import type { Game } from '../../../lib/guessing/game.ts';
import { outcomeOf, secondsOf } from '../../../lib/guessing/game.ts';
import { guessingResultMessages } from '../../../lib/messages/en/guessing-result.ts';
import { wordleResultMessages } from '../../../lib/messages/en/wordle/result.ts';
import { wordleStatsMessages } from '../../../lib/messages/en/wordle/stats.ts';
import { useApp } from '../../shared/context.ts';
import { formatDuration } from '../../shared/format.ts';
import type { Playing } from '../../shared/guessing/parts.ts';
import { Spelled } from '../../shared/guessing/Spelled.tsx';
import { gameNameIn, squaresOnScreen } from '../../shared/guessing/sharing.ts';
import { useResult } from '../../shared/guessing/use-result.ts';
import { Meaning } from '../../shared/Meaning.tsx';
import { ResultCard } from '../../shared/ResultCard.tsx';
import { useMessages } from '../../shared/use-messages.ts';
import { boardToReview } from './coach/to-review.ts';
import { useScores } from './coach/use-scores.ts';

export function Result({ play, game }: Playing<Wordle> & { game: Game }): VNode {
  const t = useMessages(wordleResultMessages);
  const common = useMessages(guessingResultMessages);
  const { skill, luck } = useMessages(wordleStatsMessages);
  const app = useApp();
  const { card, puzzle, defeat } = useResult(play, game, WORDLE_HISTORY);
  const isScored = !game.revealed && play.hasDictionary.value;
  const scores = useScores(boardToReview(play, game), isScored);
  const hasWon = outcomeOf(game) === 'won';
  const used = game.guesses.length;
  const { language } = play;
  const secret = <Spelled language={language} word={game.secret} own={play.options.own} />;
  const title = `${BRAND.product} ${gameNameIn(BRAND.games.wordle, language.tag)} ${puzzle}`;

  return (
    <ResultCard
      {...card}
      praise={
        hasWon ? t.praise(used, game.hints.length > 1 || play.slot.value === 'practice') : defeat
      }
      summary={[
        hasWon ? common.solvedIn(used) : t.wordWas(secret),
        ` · ${formatDuration(secondsOf(game))}`,
        game.hints.length > 0 && ` · ${common.hints(game.hints.length)}`,
      ]}
      meaning={
        language.tag === 'en' ? (
          <Meaning word={game.secret} isBrief />
        ) : (
          hasWon && <span>{t.wordWas(secret)}</span>
        )
      }
      figures={isScored ? { [skill]: scores?.skill ?? '–', [luck]: scores?.luck ?? '–' } : {}}
      shared={() => shareText(app.messages, title, game, squaresOnScreen(app))}
    />
  );
}
