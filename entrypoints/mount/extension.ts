import { effect } from '@preact/signals';
import type { VNode } from 'preact';
import type { Host } from '../../components/app/context.ts';
import { wakeIfAlarmIsWrong } from '../../lib/platform/day-alarm.ts';
import { createExtensionStore } from '../../lib/platform/extension-store.ts';
import { createNewTabHost } from '../../lib/platform/new-tab.ts';
import { readToolbarButton } from '../../lib/platform/toolbar.ts';
import { mountPage } from './page.tsx';

/** Runs the app as the whole of one of the extension's pages. */
export function mountExtensionPage(
  view: VNode,
  host: Pick<Host, 'surface' | 'openInTab' | 'closesForPickers' | 'fragment'>,
): void {
  // The popup edition has no new tab, and in any popup the permission prompt would close it.
  const canAsk = import.meta.env.VITE_EDITION === 'full' && host.surface !== 'popup';
  const app = mountPage(createExtensionStore(), view, {
    ...host,
    isExtension: true,
    readToolbarButton,
    newTab: canAsk ? createNewTabHost() : undefined,
  });
  // Any sooner, and the browser would answer this before the reads that the board waits for.
  effect(function () {
    if (!app.screen.value) return;
    this.dispose();
    wakeIfAlarmIsWrong();
  });
}
