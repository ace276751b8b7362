import type { VNode } from 'preact';
import { openQuadChallenge } from '../../../lib/games/quad/model/challenge.ts';
import { QUAD_HISTORY } from '../../../lib/games/quad/records/kinds.ts';
import { quadFormat, quadGrid } from '../../../lib/games/quad/rules/result-format.ts';
import { BOARDS } from '../../../lib/games/quad/rules/word-source.ts';
import type { Carried } from '../../../lib/guessing/carried-game.ts';
import { boardsOf, isBoardSolved, secretsIn } from '../../../lib/guessing/game.ts';
import { languageOf } from '../../../lib/words/languages/index.ts';
import { guessingSharing } from '../../guessing/guessing-sharing.tsx';
import { useMessages } from '../../ui/use-messages.ts';
import { countOfGuesses, useReview } from './use-review.ts';

function Guesses({ carried: { game, language: tag } }: { carried: Carried }): VNode {
  const t = useMessages('quadResult');
  const language = languageOf(tag);
  const review = useReview({ language }, game, false);
  const secrets = secretsIn(game.secret);
  return (
    <>
      <ol class="side-words quad-side" lang={tag}>
        {game.guesses.map((guess) => (
          <li>
            {secrets.includes(guess) ? <b>{language.display(guess)} ✓</b> : language.display(guess)}
          </li>
        ))}
      </ol>
      <p class="side-scores">
        <span>
          <b>{review ? countOfGuesses(game.secret, review.coachGame) : '–'}</b> {t.coachTook}
        </span>
      </p>
    </>
  );
}

export const sharing = guessingSharing({
  format: quadFormat,
  history: QUAD_HISTORY,
  boards: BOARDS,
  gridOf: (game) =>
    quadGrid(boardsOf(game).map((rows) => (isBoardSolved(rows) ? String(rows.length) : 'X'))),
  openChallenge: (app, { language, game }) => openQuadChallenge(app, language, game.secret),
  Guesses,
});
