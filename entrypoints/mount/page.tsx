import '../../components/shared/tokens.css';
import '../../components/shared/base.css';
import '../../components/app/page.css';
import { effect } from '@preact/signals';
import { render, type VNode } from 'preact';
import { Shell } from '../../components/app/Shell.tsx';
import { defineElements } from '../../components/elements/define.ts';
import type { Host } from '../../components/shared/context.ts';
import { createApp } from '../../lib/models/app.ts';
import { createLoader } from '../../lib/models/loader.ts';
import { copy } from '../../lib/platform/clipboard.ts';
import { browserEnvironment, loadSpeaker } from '../../lib/platform/environment.ts';
import { applyPageTheme } from '../../lib/platform/page-theme.ts';
import { watchPresence } from '../../lib/platform/presence.ts';
import type { Store } from '../../lib/storage/store.ts';

/** Runs the app as the whole of this page. */
export function mountPage(
  store: Store,
  view: VNode,
  host: Omit<Host, 'keys' | 'copy' | 'loadSpeaker' | 'loadCoach'>,
): void {
  const model = createApp({
    ...browserEnvironment,
    store,
    presence: watchPresence(),
    loader: createLoader(),
    embed: {},
  });
  const loadCoach: Host['loadCoach'] = async () =>
    (await import('../../lib/platform/coach.ts')).startCoach();
  effect(() => {
    if (model.recordStore.isOpen.value) applyPageTheme(model.settings.theme.current.value);
  });
  defineElements();
  const app = { ...model, host: { ...host, keys: document, copy, loadSpeaker, loadCoach } };
  render(<Shell app={app}>{view}</Shell>, document.body);
}
