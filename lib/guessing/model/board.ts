import { computed, type ReadonlySignal } from '@preact/signals';
import { type Day, dayAt } from '../../calendar/day.ts';
import type { Selected } from '../../daily/device.ts';
import { type DayStatus, isDone } from '../../daily/status.ts';
import { latestDaily } from '../../embed/config.ts';
import type { AppModel } from '../../models/app.ts';
import {
  type BoardSelection,
  followSelection,
  type OpeningRules,
  selectBoard,
} from '../../models/daily/selection.ts';
import { type Game, isOver, isUnderway, outcomeOf } from '../game.ts';
import type { GuessingSelection, Mode } from '../records/device.ts';
import { readExtraGame } from '../records/extras.ts';
import type { GuessingKinds } from '../records/kinds.ts';
import { statusOn } from '../records/results.ts';
import { readUnlimited } from '../records/unlimited.ts';

/** Where a game is kept. Each slot has a draft and a timer of its own. */
type Slot = Mode | 'practice' | 'challenge';

type Shown = { slot: Slot; number: number; game: Game | undefined; variant?: GuessingKinds };

/** What a game decides about its boards. */
export type BoardRules = {
  kinds: GuessingKinds;
  /** The mode that a new player starts in. */
  firstMode: Mode;
  /** The kinds of another way to play Unlimited, while the player has chosen it. */
  variant?: ReadonlySignal<GuessingKinds | undefined>;
};

/** Which game this page shows. */
export type Board = {
  mode: ReadonlySignal<Mode>;
  /** The puzzle shown in Daily. */
  day: ReadonlySignal<Day>;
  /** The day on which the player came to this board. */
  setOn: ReadonlySignal<Day>;
  challenge: ReadonlySignal<GuessingSelection['challenge']>;
  slot: ReadonlySignal<Slot>;
  /** Tells the game from the others that its slot has held. */
  number: ReadonlySignal<number>;
  /** The kinds of the variant, if the game on the board is of one. */
  variant: ReadonlySignal<GuessingKinds | undefined>;
  /** The names under which the game's draft and timer are kept. */
  place: { slot: ReadonlySignal<string>; number: ReadonlySignal<number> };
  /** Tells the game from every other. */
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

const openingRules = ({
  kinds,
  firstMode,
  variant,
}: BoardRules): OpeningRules<Omit<GuessingSelection, keyof Selected>> => ({
  outlastsItsDay({ challenge }, records) {
    const game = challenge && readExtraGame(kinds, records, 'challenge', challenge.board);
    return !!challenge && !(game && isOver(game));
  },
  lastPlayedAt({ mode, day }, records) {
    const [timer] = kinds.timers.read(records, 'daily') ?? [];
    const game = kinds.games.readDaily(records, day);
    const isUnfinished = mode === 'daily' && (!game || isUnderway(game));
    return isUnfinished && timer?.board === day ? timer.ranAt : undefined;
  },
  firstBoard(today, last, records, wanted) {
    const followsDailies =
      (last?.mode ?? firstMode) === 'daily' || kinds.games.readDaily(records, today - 1);
    const { game } = readUnlimited(variant?.peek() ?? kinds, records);
    const isBusy = last?.mode !== 'daily' && isUnderway(game);
    return { mode: wanted ?? (followsDailies && !isBusy ? 'daily' : 'unlimited'), day: today };
  },
});

export function createBoard(app: AppModel, rules: BoardRules): Board {
  const { kinds } = rules;
  const { clock } = app;
  const { records } = app.recordStore;
  const { selected, claim, dispose } = followSelection(app, kinds.selections, openingRules(rules));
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
      const variant = rules.variant?.value;
      const { round, game } = readUnlimited(variant ?? kinds, records.value);
      return { slot: mode, number: round, game, variant };
    }
    const day = shownDay.value;
    const game = kinds.games.readDaily(records.value, day);
    // The result may have come from another device, without the game that made it.
    const isDecidedElsewhere = isDone(status(day)) && !(game && outcomeOf(game));
    if (!replayedAt && !isDecidedElsewhere) return { slot: mode, number: day, game };
    return extra('practice', day + replayedAt);
  });

  const place = {
    slot: computed(() => (shown.value.variant ? 'variant' : shown.value.slot)),
    number: computed(() => shown.value.number),
  };

  return {
    mode: computed(() => selected.value.mode),
    day: shownDay,
    challenge: computed(() => selected.value.challenge),
    setOn: computed(() => selected.value.setOn),
    slot: computed(() => shown.value.slot),
    number: place.number,
    variant: computed(() => shown.value.variant),
    place,
    id: computed(() => `${place.slot.value} ${place.number.value}`),
    game: computed(() => shown.value.game),
    isUnfinished: (day) => status(day) === 'begun',
    show: (mode, day = dayAt(clock.now())) => selectBoard(app, kinds.selections, { mode, day }),

    claim,
    dispose,
  };
}
