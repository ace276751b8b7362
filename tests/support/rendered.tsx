import { act, cleanup, fireEvent, render, screen } from '@testing-library/preact';
import { onTestFinished, vi } from 'vitest';
import { createApp } from '../../components/app/create-app.ts';
import { GamePanel } from '../../components/app/GamePanel.tsx';
import { Shell } from '../../components/app/Shell.tsx';
import { withViews } from '../../components/games/index.ts';
import { NewTab } from '../../components/new-tab/NewTab.tsx';
import { GAMES } from '../../lib/games/index.ts';
import { createKeyInput } from '../../lib/platform/key-input.ts';
import { drive, wait } from './world.ts';

const HOST = {
  surface: 'popup',
  // The coach is tested in real browsers, where it has its worker.
  startCoachWorker: () => Object.assign(new EventTarget(), { postMessage() {}, terminate() {} }),
  createSpeaker: () => ({ play() {}, dispose() {} }),
};

export async function settle(milliseconds = 0) {
  await act(() => wait(milliseconds));
  // A view that loads on demand may itself show one.
  for (const _ of [1, 2, 3]) {
    await act(() => vi.dynamicImportSettled());
    await act(() => wait());
  }
}

/** Renders a page of the app on a device. */
export async function show(world, host = {}, overrides = {}) {
  const environment = world.environmentWith({ games: GAMES.map(withViews), ...overrides });
  const closing = new AbortController();
  const keys = createKeyInput(document, closing.signal);
  const app = createApp(environment, { ...HOST, keys, ...host });
  onTestFinished(() => {
    closing.abort();
    cleanup();
    app.dispose();
  });
  render(<Shell app={app}>{host.surface === 'newtab' ? <NewTab /> : <GamePanel />}</Shell>);
  for (const _ of [1, 2]) await settle();
  return Object.assign(
    drive(app, () => app.screen.value.playing?.value.play),
    { closing },
  );
}

export const button = (name) => screen.getByRole('button', { name });

export async function click(name) {
  fireEvent.click(button(name));
  await settle();
}

export async function press(...keys) {
  for (const key of keys) fireEvent.keyDown(document.activeElement, { key });
  await settle();
}

/** Types each word, checks it, and waits for its tiles to turn. */
export async function guess(...words) {
  for (const word of words) {
    await press(...word, 'Enter');
    await settle(3000);
  }
}

export const switchNamed = (name) => screen.getByRole('switch', { name });

export async function toggle(name) {
  fireEvent.click(switchNamed(name));
  await settle();
}

export async function fill(label, value) {
  const field = screen.getByLabelText(label);
  fireEvent[field.localName === 'select' ? 'change' : 'input'](field, { target: { value } });
  await settle();
}

export async function closeDialog() {
  [...document.querySelectorAll('dialog')].at(-1).close();
  await settle();
}

export const textOf = (selector = 'body') => document.querySelector(selector)?.textContent;

export async function closePage(page) {
  page.closing.abort();
  cleanup();
  await settle();
  page.app.dispose();
}
