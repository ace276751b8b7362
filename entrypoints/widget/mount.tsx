import { computed, effect, type Signal } from '@preact/signals';
import { render } from 'preact';
import type { App, GameWithViews, Host } from '../../components/app/context.ts';
import { createApp } from '../../components/app/create-app.ts';
import type { GameScreen } from '../../components/app/game-views.ts';
import { LoadFailure } from '../../components/app/LoadFailure.tsx';
import { Shell } from '../../components/app/Shell.tsx';
import { Placeholder, Widget } from '../../components/embed/Widget.tsx';
import { browserLocales } from '../../components/ui/locales.ts';
import { canSwitchModes, type EmbedConfig } from '../../lib/embed/config.ts';
import type { ErrorDetail } from '../../lib/embed/events.ts';
import {
  type Options,
  type RawAttributes,
  readOptions,
  usualControls,
} from '../../lib/embed/options.ts';
import type { GameDefinition } from '../../lib/games/definition.ts';
import { inEnglish } from '../../lib/messages/messages.ts';
import { createLoader, type Loader } from '../../lib/models/loader.ts';
import { createTranslation } from '../../lib/models/translation.ts';
import { watchBackgroundTheme } from '../../lib/platform/background-theme.ts';
import { copy } from '../../lib/platform/clipboard.ts';
import { systemClock } from '../../lib/platform/clock.ts';
import { createKeyInput } from '../../lib/platform/key-input.ts';
import { createSpeaker } from '../../lib/platform/sound.ts';
import { pageAddress, watchPresenceOf } from '../../lib/platform/widget-page.ts';
import { loadLicence } from './licences.ts';
import { detailOf, Problem } from './problem.tsx';
import type { OpenProgress } from './progress.ts';
import type { ResolvedOptions, ResolveOptions } from './resolved-options.ts';

/** What an element provides for each run of its game. */
export type WidgetHost = {
  game: GameDefinition;
  loadResolver(): Promise<ResolveOptions>;
  box: HTMLElement;
  /** The theme changes without a new run. */
  theme: Signal<Options['theme']>;
  /** Set by the element, and cleared once the game is there to act on it. */
  wantsNewGame: Signal<boolean>;
  openProgress: OpenProgress;
  emit(type: string, detail: object): void;
  setError(detail: ErrorDetail | null): void;
};

function embedConfigOf(
  theme: EmbedConfig['theme'],
  options: Options,
  { embed, usualMode, isDailyList }: ResolvedOptions,
): EmbedConfig {
  const controls = options.controls ?? usualControls(embed.isSinglePuzzle, isDailyList);
  // With no switch between the modes, a player must not be left in one that the site did not pick.
  const mode = embed.mode ?? (canSwitchModes({ controls }) ? undefined : usualMode);
  return { ...embed, theme, controls, mode: embed.isSinglePuzzle ? 'unlimited' : mode };
}

/** Opens the game's screen, connected to the element's events and its method. */
function openConnected(app: App, resolved: ResolvedOptions, widgetHost: WidgetHost): GameScreen {
  const { emit, wantsNewGame } = widgetHost;
  const { screen, newGame, dispose } = resolved.open(app, emit);
  const stopListening = wantsNewGame.subscribe((isWanted) => {
    wantsNewGame.value = false;
    if (isWanted && app.wallClock.today.peek() >= (app.embed.schedule?.firstDay ?? 1)) newGame();
  });
  return {
    ...screen,
    dispose() {
      dispose();
      stopListening();
      screen.dispose();
    },
  };
}

const hostIn = (own: Pick<Host, 'keys' | 'keyLog' | 'isStorageRefused'>): Host => ({
  ...own,
  surface: 'widget',
  site: pageAddress(),
  copy,
  createSpeaker,
  loadLicence,
});

async function run(
  widgetHost: WidgetHost,
  attributes: RawAttributes,
  loader: Loader,
  until: AbortSignal,
): Promise<void> {
  const { box, theme } = widgetHost;
  const options = readOptions(attributes);
  const translation = createTranslation(loader, browserLocales());
  translation.show(options.language ?? 'en');
  const progress = widgetHost.openProgress(attributes, until);
  const keys = createKeyInput(box, until);
  keys.connect(progress.loadingLog);
  const resolve = await loader.load(widgetHost.loadResolver);
  if (until.aborted) return;
  const resolved = resolve(attributes, options);
  // A failure is reported when the game asks for them.
  resolved.prefetch?.().catch(() => {});
  const { store, ...storage } = await progress.openStore(resolved.puzzle);
  if (until.aborted) return;
  const game: GameWithViews = {
    ...widgetHost.game,
    ...(resolved.loadRecords && { loadRecords: resolved.loadRecords }),
    loadViews: async () => ({
      openScreen: (opened) => openConnected(opened, resolved, widgetHost),
    }),
  };
  const backgroundTheme = watchBackgroundTheme(box, until);
  const fixedTheme = computed(() =>
    theme.value === 'system'
      ? (backgroundTheme.value ?? 'system')
      : (theme.value ?? backgroundTheme.value),
  );
  const app = createApp(
    {
      clock: systemClock,
      random: Math.random,
      store,
      presence: watchPresenceOf(box, until),
      loader,
      translation,
      embed: {
        ...embedConfigOf(fixedTheme, options, resolved),
        shareTitle: attributes['share-title'],
      },
      games: [game],
    },
    hostIn({ keys, ...storage }),
    { game: game.id, language: options.language ?? 'en' },
  );
  const stopTheming = effect(() => {
    box.dataset.theme = theme.value ?? app.settings.theme.current.value;
    box.dataset.shownTheme = fixedTheme.value;
  });
  until.addEventListener('abort', () => {
    stopTheming();
    app.dispose();
  });
  render(
    <Shell app={app}>
      <Widget />
    </Shell>,
    box,
  );
}

/** Runs a game in its element until the signal aborts. Nothing is thrown to the page. */
export function mountWidget(
  widgetHost: WidgetHost,
  attributes: RawAttributes,
  until: AbortSignal,
): void {
  const { box, setError } = widgetHost;
  const loader = createLoader(systemClock);
  const stopWatching = loader.hasFailed.subscribe((hasFailed) =>
    setError(hasFailed ? { cause: 'load', message: inEnglish('shell').loadFailure } : null),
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

  run(widgetHost, attributes, loader, until).catch((error) => {
    const detail = detailOf(error);
    if (until.aborted) return;
    render(
      <Placeholder>
        <Problem message={detail.message} />
      </Placeholder>,
      box,
    );
    setError(detail);
  });
}
