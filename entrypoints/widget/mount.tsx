import { computed, effect, type Signal, untracked } from '@preact/signals';
import { render } from 'preact';
import { Shell } from '../../components/app/Shell.tsx';
import type { App } from '../../components/shared/context.ts';
import { LOAD_FAILURE, LoadFailure } from '../../components/shared/LoadFailure.tsx';
import { Placard, Problem, Widget } from '../../components/widget/Widget.tsx';
import { createApp } from '../../lib/models/app.ts';
import { createLoader } from '../../lib/models/loader.ts';
import { canSwitchModes, type Terms } from '../../lib/models/terms.ts';
import { copy } from '../../lib/platform/clipboard.ts';
import { browserEnvironment, loadSpeaker } from '../../lib/platform/environment.ts';
import { watchPresenceOf } from '../../lib/platform/guest.ts';
import { messageOf } from '../../lib/storage/store.ts';
import type { ErrorDetail } from '../../lib/widget/events.ts';
import {
  type Given,
  OptionError,
  type Options,
  readOptions,
  SINGLE_PUZZLE_CONTROLS,
} from '../../lib/widget/options.ts';
import { fixedAt, type Plan, type Planner } from './plan.ts';
import type { OpenProgress } from './progress.ts';

/** What an element lends to each run of its game. */
export type Seat = {
  game: 'wordle' | 'quartiles';
  planner: Planner;
  box: HTMLElement;
  /** The theme changes without a new run. */
  theme: Signal<Options['theme']>;
  /** Set by the element, and cleared once the game is there to act on it. */
  wantsNewGame: Signal<boolean>;
  openProgress: OpenProgress;
  emit(type: string, detail: object): void;
  fail(detail: ErrorDetail): void;
};

function termsFor({ game, theme }: Seat, options: Options, { terms }: Plan): Terms {
  const controls = options.controls ?? (terms.isSinglePuzzle ? SINGLE_PUZZLE_CONTROLS : undefined);
  // With no switch between the modes, a player must not be left in one that the site did not pick.
  const usualMode = game === 'wordle' ? 'unlimited' : 'daily';
  return {
    ...terms,
    controls,
    mode: terms.isSinglePuzzle
      ? 'unlimited'
      : (terms.mode ?? (canSwitchModes({ controls }) ? undefined : usualMode)),
    fixed: {
      ...terms.fixed,
      game: fixedAt(game),
      ...(options.theme && {
        theme: { current: computed(() => theme.value ?? 'system'), set() {} },
      }),
    },
  };
}

/** Runs a game in its element until the signal aborts. Nothing is thrown to the page. */
export async function mountWidget(seat: Seat, given: Given, until: AbortSignal): Promise<void> {
  const { box, emit, wantsNewGame } = seat;
  const loader = createLoader();
  const keep = (dispose: () => void): void => until.addEventListener('abort', dispose);
  keep(() => render(null, box));
  keep(
    loader.hasFailed.subscribe(
      (hasFailed) => hasFailed && seat.fail({ cause: 'load', message: LOAD_FAILURE }),
    ),
  );
  render(
    <Placard>
      <LoadFailure loader={loader} />
    </Placard>,
    box,
  );

  function serve<Model extends { newGame(): void }>(
    model: Model,
    report: (model: Model, send: Seat['emit']) => () => void,
  ): () => void {
    const disposers = [
      report(model, emit),
      wantsNewGame.subscribe((isWanted) => {
        wantsNewGame.value = false;
        if (isWanted) model.newGame();
      }),
    ];
    return () => {
      for (const dispose of disposers) dispose();
    };
  }

  try {
    const options = readOptions(given);
    seat.theme.value = options.theme;
    box.dataset.theme = options.theme;
    const plan = await seat.planner(given, options, loader);
    if (until.aborted) return;
    const { loadReferee = browserEnvironment.loadReferee, reportWordle, reportQuartiles } = plan;
    const { store, isForgetful } = seat.openProgress(given, plan, until);
    const presence = watchPresenceOf(box, until);
    const model = createApp({
      ...browserEnvironment,
      store,
      presence,
      loader,
      loadReferee,
      terms: termsFor(seat, options, plan),
    });
    keep(model.dispose);
    keep(
      model.settings.theme.current.subscribe((theme) => {
        box.dataset.theme = theme;
      }),
    );
    keep(
      effect(() => {
        const wordle = model.wordle.value;
        return wordle && reportWordle && untracked(() => serve(wordle, reportWordle));
      }),
    );
    const host: App['host'] = {
      surface: 'widget',
      keys: box,
      site: location.origin + location.pathname + location.search,
      isForgetful,
      copy,
      loadSpeaker,
      // A worker cannot come from another origin, and even trying one breaks a strict policy.
      loadCoach: async () =>
        (await import('../../lib/models/sliced-coach.ts')).createSlicedCoach(model.clock),
      watchQuartiles: reportQuartiles && ((quartiles) => serve(quartiles, reportQuartiles)),
    };
    render(
      <Shell app={{ ...model, host }}>
        <Widget />
      </Shell>,
      box,
    );
  } catch (error) {
    if (until.aborted) return;
    const message = messageOf(error);
    render(
      <Placard>
        <Problem message={message} />
      </Placard>,
      box,
    );
    seat.fail({ cause: error instanceof OptionError ? error.option : 'load', message });
  }
}
