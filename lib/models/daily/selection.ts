import { computed, effect, type ReadonlySignal, signal } from '@preact/signals';
import { type Day, dayAt } from '../../calendar/day.ts';
import type { Selected } from '../../daily/device.ts';
import { latestDaily } from '../../embed/config.ts';
import type { EmbedMode } from '../../embed/options.ts';
import type { Kind } from '../../storage/kind.ts';
import type { Records } from '../../storage/store.ts';
import type { AppModel } from '../app.ts';

/** A player who comes back within this time stays on their board, even if midnight has passed. */
export const SAME_SITTING_MS = 60 * 60_000;

/** What a game decides about the board that a page opens on. */
export type OpeningRules<Board> = {
  /** Whether a board that was selected on an earlier day is to stay, however long ago that was. */
  outlastsItsDay(last: Board, records: Records): boolean;
  /** When the daily that the player left unfinished was last played. */
  lastPlayedAt(last: Board, records: Records): number | undefined;
  /** The board to start a day on. A widget may want a certain mode. */
  firstBoard(today: Day, last: Board | undefined, records: Records, wanted?: EmbedMode): Board;
};

/** Which of a game's boards is on screen. */
export type BoardSelection<Board> = {
  selected: ReadonlySignal<Board & Selected>;
  /** The record to save with any play, so that other pages and later openings show this board. */
  claim(): Records;
  /** Works out the board again, as a page that opened now would. */
  reopen(): void;
  dispose(): void;
};

/** The record that puts a board on every open page. */
export function selectionEntry<Stored extends Selected>(
  { clock }: AppModel,
  kind: Kind<Stored>,
  board: NoInfer<Omit<Stored, keyof Selected>>,
): Records {
  return { [kind.key()]: { ...board, setOn: dayAt(clock.now()), chosen: true } };
}

export function selectBoard<Stored extends Selected>(
  app: AppModel,
  kind: Kind<Stored>,
  board: NoInfer<Omit<Stored, keyof Selected>>,
): void {
  app.recordStore.save(selectionEntry(app, kind, board));
}

/**
 * A page opens where the player left off, but on a new day at that day's first board. From then on
 * it follows the player's choices on any page. It does not follow another page's opening.
 */
export function followSelection<Board extends { mode: string; day?: Day }>(
  { recordStore: { records, save }, clock, embed }: AppModel,
  kind: Kind<Board & Selected>,
  rules: OpeningRules<Board>,
): BoardSelection<Board> {
  const stored = computed(() => kind.read(records.value));

  function open(): Board & Selected {
    const [all, saved, today] = [records.peek(), stored.peek(), dayAt(clock.now())];
    const last = !embed.mode || saved?.mode === embed.mode ? saved : undefined;
    // A site's list opens on its newest daily, and not on a past one that was picked from the archive.
    const isPastDay =
      embed.schedule && saved?.setOn === today && (last?.day ?? today) < latestDaily(embed, today);
    if (last && !isPastDay) {
      const idleFor = clock.now() - (rules.lastPlayedAt(last, all) ?? -Infinity);
      // A board that was chosen or played at a later time is from a clock that was ahead.
      const isSameSitting = last.setOn < today && idleFor >= 0 && idleFor < SAME_SITTING_MS;
      if (last.setOn === today || isSameSitting || rules.outlastsItsDay(last, all)) return last;
    }
    const first = {
      ...rules.firstBoard(today, last, all, embed.mode),
      setOn: today,
      chosen: false,
    };
    // Nothing is written until the player first chooses a board.
    if (saved) save(kind.entry(first));
    return first;
  }

  const selected = signal(open());
  return {
    selected,
    claim: () => (stored.peek()?.chosen ? {} : kind.entry({ ...selected.peek(), chosen: true })),
    reopen() {
      selected.value = open();
    },
    dispose: effect(() => {
      if (stored.value?.chosen) selected.value = stored.value;
    }),
  };
}
