import { X } from 'lucide';
import type { VNode } from 'preact';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { GameDaily } from '../../lib/daily/chosen.ts';
import { dailiesOf, isSwitchedOff } from '../../lib/daily/chosen.ts';
import type { EndedStreak } from '../../lib/daily/streak.ts';
import { gameInLanguage } from '../../lib/daily/wording.ts';
import type { GameDefinition, OpenedGame } from '../../lib/games/definition.ts';
import { hearsOtherDevices, isUntold, markTold } from '../../lib/models/daily/day-notes.ts';
import { IconButton } from '../ui/Icon.tsx';
import { useMessages } from '../ui/use-messages.ts';
import { useApp } from './context.ts';
import { useLoaded } from './hooks/use-loaded.ts';
import { useRevealedHistory } from './hooks/use-records.ts';

type Ended = Pick<GameDaily, 'id' | 'language' | 'needsLanguage' | 'canMend'> & {
  name: string;
  ended: EndedStreak;
  bestStreak: number;
};

/** A new tab that is left at once has not told the player anything. */
const READING_MS = 3000;

/** @param streaks The longest first. */
function Notice({ streaks, onClose }: { streaks: [Ended, ...Ended[]]; onClose(): void }): VNode {
  const t = useMessages('streakCare');
  const app = useApp();
  const [longest, ...others] = streaks;
  const { ended, bestStreak } = longest;
  const isVisible = app.presence.isVisible.value;

  function tell(): void {
    for (const one of streaks) markTold(app, one.id, one.ended);
  }

  useEffect(() => {
    const timer = isVisible ? setTimeout(tell, READING_MS) : undefined;
    return () => clearTimeout(timer);
  }, [streaks.map(({ id }) => id).join(), isVisible]);

  const nameOf = ({ name, language, needsLanguage }: Ended): string =>
    needsLanguage ? gameInLanguage(app.messages, name, language) : name;
  const sentences = [
    (bestStreak > ended.length ? t.ended : t.endedAtBest)({
      game: nameOf(longest),
      length: ended.length,
      best: bestStreak,
    }),
    others.length > 0 &&
      t.alsoEnded({
        streaks: app.messages.list(others.map((one) => `${nameOf(one)} (${one.ended.length})`)),
      }),
    streaks.some((one) => one.canMend(one.ended.lastDay)) && t.canBridge,
    hearsOtherDevices(app) && t.unlessElsewhere,
  ];

  function close(): void {
    tell();
    onClose();
  }

  return (
    <div class="notice quiet" role="status">
      <p>{sentences.filter(Boolean).join(' ')}</p>
      <IconButton shape={X} label={t.dismiss} onClick={close} />
    </div>
  );
}

/** Says once of each of these dailies' streaks that it has ended. It stays until it is closed, or the streak is mended. */
export function EndedStreaks({ dailies }: { dailies: readonly GameDaily[] }): VNode | undefined {
  const app = useApp();
  const shown = useRef(new Set<string>()).current;
  const [closed, setClosed] = useState<string[]>([]);
  const all = useMemo(
    () =>
      dailies.flatMap((daily): Ended[] => {
        const { ended, bestStreak } = daily.streaks();
        return ended ? [{ ...daily, name: daily.game.name, ended, bestStreak }] : [];
      }),
    [dailies],
  );
  const due = all
    .filter(({ id, ended }) => !closed.includes(id) && (shown.has(id) || isUntold(app, id, ended)))
    .sort((a, b) => b.ended.length - a.ended.length);
  for (const { id } of due) shown.add(id);
  const [longest, ...others] = due;
  return longest && <Notice streaks={[longest, ...others]} onClose={() => setClosed([...shown])} />;
}

const loadRecordsOf = async (
  game: GameDefinition | undefined,
): Promise<OpenedGame['records'] | undefined> => game?.loadRecords();

/** The same for the game on screen. */
export function EndedStreaksOfGame(): VNode {
  const app = useApp();
  const game = app.game.value;
  const loaded = useLoaded(game, loadRecordsOf);
  const records = useRevealedHistory();
  const [today, interfaceTag] = [app.wallClock.today.value, app.interfaceTag.value];
  const dailies = useMemo(
    () =>
      game && typeof loaded === 'object'
        ? dailiesOf(game, loaded, { records, today, interfaceTag }).filter(
            ({ language }) => !isSwitchedOff(records, game.id, language),
          )
        : [],
    [game, loaded, records, today, interfaceTag],
  );
  return <EndedStreaks dailies={dailies} />;
}
