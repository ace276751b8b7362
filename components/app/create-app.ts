import { computed, effect, signal } from '@preact/signals';
import { createAppModel } from '../../lib/models/app.ts';
import type { Environment } from '../../lib/models/environment.ts';
import type { App, Host } from '../shared/context.ts';
import type { GameScreen, GameWithViews } from '../shared/game-views.ts';

/**
 * The models and the games of one page or widget. A game loads when it is first put on screen.
 * @param likelyGame The id of a game to start loading before the store has said which is on screen.
 */
export function createApp(
  environment: Omit<Environment, 'games'> & { games: readonly GameWithViews[] },
  host: Host,
  likelyGame?: string,
): App {
  const { games, loader } = environment;
  const model = createAppModel(environment);
  const { recordStore, settings } = model;
  host.keys.connect(host.keyLog, recordStore.refresh);
  const game = computed(() => games.find(({ id }) => id === settings.game.current.value));
  const screens = signal(new Map<GameWithViews | undefined, GameScreen>());
  const requested = new Set<GameWithViews>();
  let isDisposed = false;

  async function open(wanted: GameWithViews): Promise<void> {
    requested.add(wanted);
    const [createScreen] = await Promise.all([
      loader.load(wanted.loadScreen),
      recordStore.openGame(wanted),
    ]);
    if (!isDisposed) screens.value = new Map(screens.peek()).set(wanted, createScreen(app));
  }

  const likely = games.find(({ id }) => id === likelyGame);
  if (likely) {
    recordStore.openGame(likely);
    // A failure is reported if the game is opened.
    likely.loadScreen().catch(() => {});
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
