import { effect, type Signal } from '@preact/signals';
import { render } from 'preact';
import { Shell } from '../../components/app/Shell.tsx';
import type { Host } from '../../components/shared/context.ts';
import { LOAD_FAILURE, LoadFailure } from '../../components/shared/LoadFailure.tsx';
import { Placeholder, Problem, Widget } from '../../components/widget/Widget.tsx';
import type { WordSource } from '../../lib/games/wordle/rules/word-source.ts';
import { createApp } from '../../lib/models/app.ts';
import { canSwitchModes, type EmbedConfig } from '../../lib/models/embed-config.ts';
import { createLoader, type Loader } from '../../lib/models/loader.ts';
import { copy } from '../../lib/platform/clipboard.ts';
import { browserEnvironment, loadSpeaker } from '../../lib/platform/environment.ts';
import { watchPresenceOf } from '../../lib/platform/widget-page.ts';
import { messageOf } from '../../lib/storage/store.ts';
import type { ErrorDetail } from '../../lib/widget/events.ts';
import {
  OptionError,
  type Options,
  type RawAttributes,
  readOptions,
  usualControls,
} from '../../lib/widget/options.ts';
import type { OpenProgress } from './progress.ts';
import { fixedAt, type Plan, type Planner, type Report } from './resolved-options.ts';

/** What an element lends to each run of its game. */
export type WidgetHost = {
  game: 'wordle' | 'quartiles';
  planner: Planner;
  box: HTMLElement;
  /** The theme changes without a new run. */
  theme: Signal<Options['theme']>;
  /** Set by the element, and cleared once the game is there to act on it. */
  wantsNewGame: Signal<boolean>;
  openProgress: OpenProgress;
  emit(type: string, detail: object): void;
  setError(detail: ErrorDetail | null): void;
};

function termsFor({ game, theme }: WidgetHost, options: Options, { embed }: Plan): EmbedConfig {
  const { isSinglePuzzle, ownLength, mode } = embed;
  const controls =
    options.controls ?? usualControls(isSinglePuzzle, !!ownLength && mode === 'daily');
  // With no switch between the modes, a player must not be left in one that the site did not pick.
  const usualMode = game === 'wordle' ? 'unlimited' : 'daily';
  return {
    ...embed,
    theme,
    controls,
    mode: isSinglePuzzle
      ? 'unlimited'
      : (mode ?? (canSwitchModes({ controls }) ? undefined : usualMode)),
    fixed: { ...embed.fixed, game: fixedAt(game) },
  };
}

async function run(
  seat: WidgetHost,
  given: RawAttributes,
  loader: Loader,
  until: AbortSignal,
): Promise<void> {
  const { box, wantsNewGame } = seat;
  const options = readOptions(given);
  const plan = await seat.planner(given, options, loader);
  if (until.aborted) return;
  const embed = termsFor(seat, options, plan);
  const { store, isStorageRefused } = seat.openProgress(given, plan.puzzle, until);
  let stopServing: (() => void) | undefined;

  /** Connects a game to the element's events and its method. */
  function serve<Model extends { newGame(): void }>(
    game: Model,
    report: Report<Model>,
  ): () => void {
    const stopReporting = report(game, embed, seat.emit);
    const stopListening = wantsNewGame.subscribe((isWanted) => {
      wantsNewGame.value = false;
      if (isWanted) game.newGame();
    });
    return () => {
      stopReporting();
      stopListening();
    };
  }

  // No move is made before the wordSource is here, so the events can come along with it.
  async function loadWordSource(length: number): Promise<WordSource> {
    const [wordSource, later] = await Promise.all([
      browserEnvironment.loadWordSource(length),
      import('./wordle-later.ts'),
    ]);
    const wordle = model.wordle.peek();
    if (wordle && !until.aborted) stopServing ??= serve(wordle, later.reportWordle);
    return plan.ownWords ? later.withOwnWords(wordSource, plan.ownWords) : wordSource;
  }

  const model = createApp({
    ...browserEnvironment,
    store,
    presence: watchPresenceOf(box, until),
    loader,
    loadWordSource,
    embed,
  });
  const stopTheming = effect(() => {
    box.dataset.theme = seat.theme.value ?? model.settings.theme.current.value;
  });
  until.addEventListener('abort', () => {
    stopServing?.();
    stopTheming();
    model.dispose();
  });

  const { reportQuartiles } = plan;
  const host: Host = {
    surface: 'widget',
    keys: box,
    // Not the query, which may hold something private to the player.
    site:
      document.querySelector<HTMLLinkElement>('link[rel=canonical]')?.href ??
      location.origin + location.pathname,
    isStorageRefused,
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
}

/** Runs a game in its element until the signal aborts. Nothing is thrown to the page. */
export function mountWidget(seat: WidgetHost, given: RawAttributes, until: AbortSignal): void {
  const { box, setError } = seat;
  const loader = createLoader();
  const stopWatching = loader.hasFailed.subscribe((hasFailed) =>
    setError(hasFailed ? { cause: 'load', message: LOAD_FAILURE } : null),
  );
  until.addEventListener('abort', () => {
    stopWatching();
    render(null, box);
  });
  render(
    <Placeholder>
      <LoadFailure loader={loader} />
    </Placeholder>,
    box,
  );

  run(seat, given, loader, until).catch((error) => {
    if (until.aborted) return;
    const message = messageOf(error);
    render(
      <Placeholder>
        <Problem message={message} />
      </Placeholder>,
      box,
    );
    setError({ cause: error instanceof OptionError ? error.option : 'load', message });
  });
}
