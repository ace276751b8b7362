import { computed, type ReadonlySignal } from '@preact/signals';
import { type Day, dayAt } from '../../../calendar/day.ts';
import { type DayStatus, isDone } from '../../../daily/status.ts';
import type { AppModel } from '../../../models/app.ts';
import type { BoardSelection } from '../../../models/daily/selection.ts';
import { followSelection, selectBoard } from '../../../models/daily/selection.ts';
import { latestDaily } from '../../../widget/config.ts';
import type { Mode, WordleSelection } from '../records/device.ts';
import { readExtraGame, readUnlimited } from '../records/games.ts';
import type { WordleKinds } from '../records/kinds.ts';
import { statusOn } from '../records/results.ts';
import { type Game, outcomeOf } from '../rules/game.ts';
import { openingRules } from './opening.ts';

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
  challenge: ReadonlySignal<WordleSelection['challenge']>;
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

  claim: BoardSelection<unknown>['claim'];
  dispose(): void;
};

export function createBoard(app: AppModel, kinds: WordleKinds): Board {
  const { clock } = app;
  const { records } = app.recordStore;
  const { selected, claim, dispose } = followSelection(app, kinds.selections, openingRules(kinds));
  const status = (day: Day): DayStatus => statusOn(kinds, records.value, day);
  // A day that was played stays as it is, even if a site has since taken it off its schedule.
  const shownDay = computed(() => {
    const { day } = selected.value;
    return status(day) === 'unplayed' ? latestDaily(app.embed, day) : day;
  });

  const extra = (slot: Slot, number: number): Shown => ({
    slot,
    number,
    game: readExtraGame(kinds, records.value, slot, number),
  });

  const shown = computed((): Shown => {
    const { mode, replayedAt = 0, challenge } = selected.value;
    if (challenge) return extra('challenge', challenge.board);
    if (mode === 'unlimited') {
      const { round, game } = readUnlimited(kinds, records.value);
      return { slot: mode, number: round, game };
    }
    const day = shownDay.value;
    const game = kinds.games.readDaily(records.value, day);
    // The result may have come from another device, without the game that made it.
    const isDecidedElsewhere = isDone(status(day)) && !(game && outcomeOf(game));
    if (!replayedAt && !isDecidedElsewhere) return { slot: mode, number: day, game };
    return extra('practice', day + replayedAt);
  });

  return {
    mode: computed(() => selected.value.mode),
    day: shownDay,
    challenge: computed(() => selected.value.challenge),
    setOn: computed(() => selected.value.setOn),
    slot: computed(() => shown.value.slot),
    number: computed(() => shown.value.number),
    id: computed(() => `${shown.value.slot} ${shown.value.number}`),
    game: computed(() => shown.value.game),
    isUnfinished: (day) => status(day) === 'begun',
    show: (mode, day = dayAt(clock.now())) => selectBoard(app, kinds.selections, { mode, day }),

    claim,
    dispose,
  };
}
