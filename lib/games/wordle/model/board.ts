import { computed, type ReadonlySignal } from '@preact/signals';
import { type Day, dayAt } from '../../../calendar/day.ts';
import { followPlace } from '../../../models/daily/selection.ts';
import type { Environment } from '../../../models/environment.ts';
import type { RecordStore } from '../../../models/record-store.ts';
import { type Mode, type Place, places } from '../../../storage/kinds/device.ts';
import type { Records } from '../../../storage/store.ts';
import { extraGames, hasResult, readDailyGame, readUnlimited } from '../records/games.ts';
import { type Game, outcomeOf } from '../rules/game.ts';
import { openingPlace } from './opening.ts';

/** Where a game is kept. Each slot has a draft and a timer of its own. */
type Slot = Mode | 'practice' | 'challenge';

type Shown = { slot: Slot; number: number; game: Game | undefined };

/** Which game this page shows. */
export type Board = {
  mode: ReadonlySignal<Mode>;
  /** The puzzle shown in Daily. */
  day: ReadonlySignal<Day>;
  /** The day on which the player came to this board. */
  setOn: ReadonlySignal<Day>;
  challenge: ReadonlySignal<Place['challenge']>;
  slot: ReadonlySignal<Slot>;
  /** Tells the game from the others that its slot has held. */
  number: ReadonlySignal<number>;
  /** The slot and the number, which together tell the game from every other. */
  id: ReadonlySignal<string>;
  /** Missing until the first guess. */
  game: ReadonlySignal<Game | undefined>;
  /** Whether the daily of today or yesterday has guesses in it and no result. */
  isUnfinished(day: Day): boolean;
  /** Shows a mode on every open page. Daily is today's unless a day is given. */
  show(mode: Mode, day?: Day): void;
  /** Starts the daily on the board again, as practice. */
  replay(): void;
  /** The record to save with any play, so that other pages and later openings come here. */
  claim(): Records;
  dispose(): void;
};

/** To be made once the recordStore is open. */
export function createBoard(recordStore: RecordStore, { clock, embed }: Environment): Board {
  const { records, save } = recordStore;
  const today = (): Day => dayAt(clock.now());
  const opening = openingPlace(records.peek(), today(), clock.now(), embed.mode);
  const { place, claim, dispose } = followPlace(places, recordStore, opening);

  const extra = (slot: Slot, number: number): Shown => ({
    slot,
    number,
    game: extraGames.read(records.value, slot)?.find((one) => one.board === number)?.game,
  });

  const shown = computed((): Shown => {
    const { mode, day, replayedAt = 0, challenge } = place.value;
    if (challenge) return extra('challenge', challenge.board);
    if (mode === 'unlimited') {
      const { round, game } = readUnlimited(records.value);
      return { slot: mode, number: round, game };
    }
    const game = readDailyGame(records.value, day);
    // The result may have come from another device, without the game that made it.
    const isDecidedElsewhere = hasResult(records.value, day) && !(game && outcomeOf(game));
    if (!replayedAt && !isDecidedElsewhere) return { slot: mode, number: day, game };
    return extra('practice', day + replayedAt);
  });

  function choose(mode: Mode, day: Day, more?: { replayedAt: number }): void {
    save(places.entry({ mode, day, setOn: today(), chosen: true, ...more }));
  }

  return {
    mode: computed(() => place.value.mode),
    day: computed(() => place.value.day),
    challenge: computed(() => place.value.challenge),
    setOn: computed(() => place.value.setOn),
    slot: computed(() => shown.value.slot),
    number: computed(() => shown.value.number),
    id: computed(() => `${shown.value.slot} ${shown.value.number}`),
    game: computed(() => shown.value.game),
    isUnfinished: (day) => !!readDailyGame(records.value, day) && !hasResult(records.value, day),
    show: (mode, day = today()) => choose(mode, day),
    replay: () => choose('daily', place.peek().day, { replayedAt: clock.now() }),
    claim,
    dispose,
  };
}
