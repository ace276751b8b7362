import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { BRAND } from '../../../lib/brand.ts';
import { offers } from '../../../lib/embed/config.ts';
import type { Playing } from '../../../lib/games/quartiles/model/play.ts';
import { replay, wouldReplacePractice } from '../../../lib/games/quartiles/model/practice.ts';
import { dayShown } from '../../../lib/games/quartiles/records/device.ts';
import { EXPERT, isFinished, isOver, rankOf } from '../../../lib/games/quartiles/rules/game.ts';
import { AIMS, cluesFor } from '../../../lib/games/quartiles/rules/hints.ts';
import { type App, useApp } from '../../app/context.ts';
import {
  focusHint,
  pastDayLines,
  type StatusContent,
  StatusText,
} from '../../game-parts/status-messages.tsx';
import { ClueText } from './ClueText.tsx';
import { HintMeaning } from './HintMeaning.tsx';

type Props = Playing & { isCovered: boolean };

/** The most pressing thing to say about the board. */
function lineFor(
  app: App,
  { quartiles, game, isCovered }: Props,
  onReplay: () => void,
): StatusContent {
  const t = app.messages('quartilesStatus');
  const { mode, setOn } = quartiles.selected.value;
  const { newDay, archive, withWayBack } = pastDayLines(app, {
    day: dayShown(quartiles.selected.value),
    setOn,
    showToday: () => quartiles.show('daily'),
  });
  const canReplay = mode !== 'unlimited' && offers(app.embed, 'new-game');
  const hint = focusHint(app);
  const clues = AIMS.flatMap((aim) =>
    cluesFor(game, aim)
      .slice(0, 1)
      .map((clue) => (
        <span class="clue">
          <ClueText aim={aim} clue={clue} game={game} />{' '}
          {clue.hasMeaning && <HintMeaning word={clue.word} theme={quartiles.selected.value.id} />}
        </span>
      )),
  );

  if (quartiles.isDealing.value) return [t.dealing];
  if (newDay) return newDay;
  if (isCovered) return [''];
  if (hint) return hint;
  if (isOver(game)) return canReplay ? ['', t.replayAsPractice, onReplay] : [''];
  if (clues.length > 0) return [clues];
  if (mode === 'practice') return withWayBack(t.practice);
  if (rankOf(game) >= EXPERT) {
    const text = isFinished(game) ? t.perfect : t.expert;
    return canReplay ? [text, t.replay, onReplay] : [text];
  }
  if (archive || game.found.length > 0) return archive || [''];
  const onlyEnglish = app.messages('language').onlyEnglish({ game: BRAND.games.quartiles });
  return [app.translation.tag.value === 'en' ? t.start : `${t.start} ${onlyEnglish}`];
}

export function StatusMessage(props: Props): VNode {
  const app = useApp();
  const t = app.messages('quartilesStatus');
  const { records } = app.recordStore;
  const replayNow = (): void => replay(records.peek(), props.quartiles);
  // The question is dropped once the player plays on.
  const [askedAt, setAskedAt] = useState<number>();
  const isAsking = askedAt === props.game.found.length;
  const askOrReplay = (): void =>
    wouldReplacePractice(records.peek(), props.game)
      ? setAskedAt(props.game.found.length)
      : replayNow();
  const line: StatusContent = isAsking
    ? [t.replacesPractice, t.replayAnyway, replayNow]
    : lineFor(app, props, askOrReplay);
  return <StatusText line={line} />;
}
