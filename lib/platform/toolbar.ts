import { browser } from 'wxt/browser';
import type { ToolbarButton } from '../models/host.ts';

export async function readToolbarButton(): Promise<ToolbarButton> {
  // Firefox for Android has no toolbar, and lacks both calls.
  const [settings, commands] = await Promise.all([
    browser.action.getUserSettings?.(),
    browser.commands?.getAll(),
  ]);
  return { isPinned: settings?.isOnToolbar ?? true, shortcut: commands?.[0]?.shortcut ?? '' };
}
