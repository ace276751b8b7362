import { computed, effect, signal } from '@preact/signals';
import { createAppModel } from '../../lib/models/app.ts';
import type { Environment } from '../../lib/models/environment.ts';
import type { LanguageTag } from '../../lib/words/languages/tags.ts';
import { type App, type GameWithViews, type Host, loadGame } from './context.ts';
import type { GameScreen } from './game-views.ts';

/**
 * The models and the games of one page or widget. A game loads when it is first put on screen.
 *
 * @param likely What to start loading before the store has said which game is on screen.
 */
export function createApp(
  environment: Omit<Environment, 'games'> & { games: readonly GameWithViews[] },
  host: Host,
  likely?: { game: string; language: LanguageTag },
): App {
  const { games } = environment;
  const model = createAppModel(environment);
  const { recordStore, settings } = model;
  host.keys.connect(host.keyLog, recordStore.refresh);
  const game = computed(() => games.find(({ id }) => id === settings.game.current.value));
  const screens = signal(new Map<GameWithViews | undefined, GameScreen>());
  const requested = new Set<GameWithViews>();
  let isDisposed = false;

  async function open(wanted: GameWithViews): Promise<void> {
    requested.add(wanted);
    const { openScreen } = await loadGame(app, wanted);
    if (!isDisposed) screens.value = new Map(screens.peek()).set(wanted, openScreen(app));
  }

  const likelyGame = games.find(({ id }) => id === likely?.game);
  if (likely && likelyGame) {
    recordStore.openGame(likelyGame);
    likelyGame
      .loadViews()
      .then(({ prefetch }) => prefetch?.(likely.language, model.wallClock.today.peek()))
      // A failure is reported if the game is opened.
      .catch(() => {});
  }

  const stopOpening = effect(() => {
    const wanted = recordStore.isOpen.value && game.value;
    if (wanted && !requested.has(wanted)) open(wanted);
  });

  const app: App = {
    ...model,
    host,
    games,
    game,
    asked: host.fragment ?? signal(''),
    screen: computed(() => screens.value.get(game.value)),
    dispose() {
      isDisposed = true;
      stopOpening();
      for (const screen of screens.peek().values()) screen.dispose();
      model.dispose();
    },
  };
  return app;
}
