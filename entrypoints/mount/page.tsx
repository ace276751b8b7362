import { PhotoBackdrop } from '../../components/app/Backdrop.tsx';
import { createApp } from '../../components/app/create-app.ts';
import { withViews } from '../../components/games/index.ts';
import { browserLocales } from '../../components/ui/locales.ts';
import { GAMES } from '../../lib/games/index.ts';
import '../../components/ui/tokens.css';
import '../../components/ui/base.css';
import '../../components/app/page.css';
import { effect } from '@preact/signals';
import { render, type VNode } from 'preact';
import { Backdrop } from '../../components/app/Backdrop.tsx';
import type { App, Host } from '../../components/app/context.ts';
import { Shell } from '../../components/app/Shell.tsx';
import { createLoader } from '../../lib/models/loader.ts';
import { createTranslation } from '../../lib/models/translation.ts';
import { copy } from '../../lib/platform/clipboard.ts';
import { systemClock } from '../../lib/platform/clock.ts';
import { createKeyInput } from '../../lib/platform/key-input.ts';
import { openKeyLog } from '../../lib/platform/key-log.ts';
import { watchPresence } from '../../lib/platform/presence.ts';
import { createSpeaker } from '../../lib/platform/sound.ts';
import { readStartHint, saveStartHint } from '../../lib/platform/start-hints.ts';
import type { Store } from '../../lib/storage/store.ts';
import { tagOf } from '../../lib/words/languages/tags.ts';

function startCoachWorker(): Worker | undefined {
  try {
    return new Worker(new URL('./coach-worker.ts', import.meta.url), { type: 'module' });
  } catch {
    // The page's policy forbids workers.
    return undefined;
  }
}

/** Runs the app as the whole of this page. */
export function mountPage(
  store: Store,
  view: VNode,
  host: Omit<Host, 'keys' | 'copy' | 'createSpeaker' | 'startCoachWorker'>,
): App {
  const loader = createLoader(systemClock);
  const translation = createTranslation(loader, browserLocales());
  const showLanguage = (chosen?: string): void =>
    translation.show(tagOf(chosen) ?? translation.browserTag);
  showLanguage(readStartHint('language'));
  const keys = createKeyInput(document);
  const keyLog = host.isStorageRefused ? undefined : openKeyLog('tilebreak', host.fragment?.peek());
  // `public/start.js` has noted the keys so far, and leaves the rest to the app.
  dispatchEvent(new Event('tilebreak-started'));
  const app = createApp(
    {
      clock: systemClock,
      random: Math.random,
      store,
      presence: watchPresence(),
      loader,
      translation,
      embed: {},
      games: GAMES.map(withViews),
    },
    { ...host, keys, keyLog, copy, createSpeaker, startCoachWorker },
    {
      game: readStartHint('game') ?? GAMES[0]?.id ?? '',
      language: tagOf(readStartHint('words')) ?? 'en',
    },
  );
  effect(() => {
    if (!app.recordStore.isOpen.value) return;
    const theme = app.settings.theme.current.value;
    document.documentElement.dataset.theme = theme;
    saveStartHint('theme', theme === 'system' ? undefined : theme);
    saveStartHint('game', app.settings.game.current.value);
    saveStartHint('words', app.screen.value?.wordLanguage?.value ?? readStartHint('words'));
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
      <PhotoBackdrop />
      {view}
    </Shell>,
    document.body,
  );
  return app;
}
