import { computed, effect, type ReadonlySignal, signal } from '@preact/signals';
import { type Day, dayAt } from '../../calendar/day.ts';
import { type Mode, places } from '../../storage/records/device.ts';
import { readDailyGame, readTable } from '../../storage/records/wordle.ts';
import type { Records } from '../../storage/store.ts';
import { type Game, outcomeOf } from '../../wordle/game.ts';
import type { Clock } from '../environment.ts';
import type { Ledger } from '../ledger.ts';
import { openingPlace } from './opening.ts';

/** Which game this page shows. */
export type Board = {
  mode: ReadonlySignal<Mode>;
  /** The daily's day, or Unlimited's round. */
  number: ReadonlySignal<number>;
  /** Missing until the first guess. */
  game: ReadonlySignal<Game | undefined>;
  /** Whether the daily of today or yesterday has guesses in it and no outcome. */
  isUnfinished(day: Day): boolean;
  /** Shows a mode on every open page. Daily is today's unless a day is given. */
  show(mode: Mode, day?: Day): void;
  /** The record to save with any play, so that other pages and later openings come here. */
  claim(): Records;
  dispose(): void;
};

/** To be made once the ledger is open. */
export function createBoard(ledger: Ledger, clock: Clock): Board {
  const today = (): Day => dayAt(clock.now());
  const stored = computed(() => places.read(ledger.records.value));
  const opening = openingPlace(ledger.records.peek(), today(), clock.now());
  if (stored.peek() && opening !== stored.peek()) ledger.save(places.entry(opening));

  const place = signal(opening);
  const dispose = effect(() => {
    if (stored.value?.chosen) place.value = stored.value;
  });

  const mode = computed(() => place.value.mode);

  return {
    mode,
    number: computed(() =>
      mode.value === 'daily' ? place.value.day : readTable(ledger.records.value).round,
    ),
    game: computed(() =>
      mode.value === 'daily'
        ? readDailyGame(ledger.records.value, place.value.day)
        : readTable(ledger.records.value).game,
    ),
    isUnfinished(day) {
      const game = readDailyGame(ledger.records.value, day);
      return !!game && !outcomeOf(game);
    },
    show: (mode, day = today()) =>
      ledger.save(places.entry({ mode, day, setOn: today(), chosen: true })),
    claim: () => (stored.peek()?.chosen ? {} : places.entry({ ...place.peek(), chosen: true })),
    dispose,
  };
}
