import type { VNode } from 'preact';
import { bridge, daysBridgedBy } from '../../../lib/games/wordle/model/bridges.ts';
import { openCheckedChallenge } from '../../../lib/games/wordle/model/challenge.ts';
import { WORDLE_HISTORY } from '../../../lib/games/wordle/records/stats.ts';
import { wordleFormat } from '../../../lib/games/wordle/rules/result-format.ts';
import type { Carried } from '../../../lib/guessing/carried-game.ts';
import { rowsOf } from '../../../lib/guessing/game.ts';
import { languageOf } from '../../../lib/words/languages/index.ts';
import type { GameSharing } from '../../app/context.ts';
import { defineElements } from '../../elements/define.ts';
import { guessingSharing } from '../../guessing/guessing-sharing.tsx';
import { TileRow } from '../../guessing/TileRow.tsx';
import { formatDay } from '../../ui/format.ts';
import { useMessages } from '../../ui/use-messages.ts';
import { useScores } from './coach/use-scores.ts';

function Guesses({ carried: { game, language: tag } }: { carried: Carried }): VNode {
  const { skill, luck } = useMessages('wordleStats');
  const language = languageOf(tag);
  const isScored = !game.revealed && language.listedLengths.includes(game.secret.length);
  const scores = useScores({ language, game, isFromElsewhere: false, isUncounted: true }, isScored);
  return (
    <>
      <div class="side-rows" lang={tag} style={{ '--letters': game.secret.length }}>
        {rowsOf(game).map(({ guess, evaluations }) => (
          <TileRow word={guess} length={guess.length} evaluations={evaluations} />
        ))}
      </div>
      {isScored && (
        <p class="side-scores">
          <span>
            <b>{scores?.skill ?? '–'}</b> {skill}
          </span>{' '}
          <span>
            <b>{scores?.luck ?? '–'}</b> {luck}
          </span>
        </p>
      )}
    </>
  );
}

// The comparison may be opened from another game.
defineElements();

const ofGuessing = guessingSharing({
  format: wordleFormat,
  history: WORDLE_HISTORY,
  boards: 1,
  gridOf: (game) =>
    rowsOf(game).map(({ evaluations }) => evaluations.map(([initial]) => initial).join('')),
  openChallenge: (app, { language, clue, game: { secret } }) =>
    openCheckedChallenge(app, { language, clue, secret }),
  Guesses,
});

export const sharing: GameSharing = {
  ...ofGuessing,
  effectOf(app, own) {
    const { messages } = app;
    const days = daysBridgedBy(app, own);
    const dates = messages.list(days.map((day) => formatDay(day, messages.locale)));
    return days.length > 0
      ? { text: messages('wordleStats').bridges({ dates }), apply: () => bridge(app, days) }
      : undefined;
  },
};
