import { createApp } from '../../components/app/create-app.ts';
import { withViews } from '../../components/games/index.ts';
import { GAMES } from '../../lib/games/index.ts';
import '../../components/shared/tokens.css';
import '../../components/shared/base.css';
import '../../components/app/page.css';
import { effect } from '@preact/signals';
import { render, type VNode } from 'preact';
import { Backdrop } from '../../components/app/Backdrop.tsx';
import { Shell } from '../../components/app/Shell.tsx';
import type { App, Host } from '../../components/shared/context.ts';
import { tagOf } from '../../lib/languages/tags.ts';
import { createLoader } from '../../lib/models/loader.ts';
import { createTranslation } from '../../lib/models/translation.ts';
import { copy } from '../../lib/platform/clipboard.ts';
import { browserEnvironment, loadSpeaker } from '../../lib/platform/environment.ts';
import { createKeyInput } from '../../lib/platform/key-input.ts';
import { openKeyLog } from '../../lib/platform/key-log.ts';
import { watchPresence } from '../../lib/platform/presence.ts';
import { readStartHint, saveStartHint } from '../../lib/platform/start-hints.ts';
import type { Store } from '../../lib/storage/store.ts';

/** Runs the app as the whole of this page. */
export function mountPage(
  store: Store,
  view: VNode,
  host: Omit<Host, 'keys' | 'copy' | 'loadSpeaker' | 'loadCoach'>,
): App {
  const loadCoach: Host['loadCoach'] = async () =>
    (await import('../../lib/platform/coach.ts')).startCoach();
  const loader = createLoader(browserEnvironment.clock);
  const translation = createTranslation(loader, navigator.languages);
  const showLanguage = (chosen?: string): void =>
    translation.show(tagOf(chosen) ?? translation.browserTag);
  showLanguage(readStartHint('language'));
  const keys = createKeyInput(document);
  const keyLog = host.isStorageRefused ? undefined : openKeyLog('tilebreak', host.fragment?.peek());
  // `public/start.js` has noted the keys so far, and leaves the rest to the app.
  dispatchEvent(new Event('tilebreak-started'));
  const app = createApp(
    {
      ...browserEnvironment,
      store,
      presence: watchPresence(),
      loader,
      translation,
      embed: {},
      games: GAMES.map(withViews),
    },
    { ...host, keys, keyLog, copy, loadSpeaker, loadCoach },
    readStartHint('game'),
  );
  effect(() => {
    if (!app.recordStore.isOpen.value) return;
    const theme = app.settings.theme.current.value;
    document.documentElement.dataset.theme = theme;
    saveStartHint('theme', theme === 'system' ? undefined : theme);
    saveStartHint('game', app.settings.game.current.value);
    const language = app.settings.language.current.value;
    saveStartHint('language', language || undefined);
    showLanguage(language);
    document.documentElement.lang = translation.tag.value ?? 'en';
  });

  // Otherwise it would load only once there is text, which would then move.
  document.fonts.load('1em Figtree').catch(() => {});
  render(
    <Shell app={app}>
      <Backdrop />
      {view}
    </Shell>,
    document.body,
  );
  return app;
}
