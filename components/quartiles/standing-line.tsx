import type { VNode } from 'preact';
import type { Quartiles } from '../../lib/models/quartiles/play.ts';
import { dayShown } from '../../lib/models/quartiles/show.ts';
import { offers } from '../../lib/models/terms.ts';
import { EXPERT, type Game, isOver, rankOf } from '../../lib/quartiles/game.ts';
import { type Clue, cluesFor } from '../../lib/quartiles/hints.ts';
import type { App } from '../shared/context.ts';
import { focusHint, type Line } from '../shared/StandingLine.tsx';
import { ShareResult } from './lazy-share.ts';

export function ClueText({ clue: { word, tiles } }: { clue: Clue }): VNode {
  return (
    <>
      {word.length} letters
      {tiles.length > 0 && (
        <>
          , starts <b translate={false}>{tiles.join(' ').toUpperCase()}</b>
        </>
      )}
    </>
  );
}

/** The most pressing thing to say about the board. */
export function standingLine(app: App, quartiles: Quartiles, game: Game, isCovered: boolean): Line {
  const { mode, setOn } = quartiles.place.value;
  const today = app.wallClock.today.value;
  const day = dayShown(quartiles.place.value);
  const isDaily = day !== undefined;
  const isPast = isDaily && day < today;
  const toToday = (text: string): Line => [text, 'Play today’s', () => quartiles.show('daily')];
  const clues = (['quartile', 'shorter'] as const).flatMap((aim) =>
    cluesFor(game, aim)
      .slice(0, 1)
      .map((clue) => ({ aim, clue })),
  );
  const hint = focusHint(app);

  if (isPast && setOn < today) return toToday('A new daily is out.');
  if (isCovered) return [''];
  if (hint) return hint;
  if (isOver(game))
    return mode !== 'unlimited' && offers(app.terms, 'new-game')
      ? ['', 'Replay as practice', quartiles.replay]
      : [''];
  if (clues.length > 0) {
    return [
      clues.map(({ aim, clue }) => (
        <span class="clue">
          {aim === 'quartile' ? 'A Quartile' : 'A shorter word'}: <ClueText clue={clue} />
        </span>
      )),
    ];
  }
  if (rankOf(game) >= EXPERT && !isPast && mode !== 'practice')
    return [
      <>
        Expert! Play on for Perfect. <ShareResult quartiles={quartiles} game={game} isLink />
      </>,
    ];
  if (mode === 'practice') return toToday('Practice counts for nothing.');
  if (isPast) return toToday('From the archive.');
  return [game.found.length === 0 && 'Join up to four tiles into a word.'];
}
