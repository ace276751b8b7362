import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { strToU8, zipSync } from 'fflate';
import { TEN_YEARS_ON } from './history.ts';
import { numbersFrom, openLab } from './lab.ts';
import { SETTLE_MS } from './running.ts';
import { WATCH_TASKS } from './tasks.ts';

const [DAYS, PEOPLE] = [3650, 20];

function tenYearChat(): string {
  const messages = Array.from({ length: DAYS * PEOPLE }, (_, at) => {
    const guesses = 2 + ((at * 7 + (at >> 5)) % 5);
    const grid = `${'⬛🟨⬛🟩⬛\n'.repeat(guesses - 1)}🟩🟩🟩🟩🟩`;
    const result = `Tilebreak Wordle #${1 + Math.floor(at / PEOPLE)} ${guesses}/6\n\n${grid}`;
    return `[28/12/2026, 08:14:03] Person ${at % PEOPLE}: ${result}\nThat was close\n`;
  });
  return messages.join('');
}

/** The tasks of over 50 ms from choosing a zipped chat of twenty people and ten years to its table of all time. */
export async function measureLongChat(): Promise<number[]> {
  const folder = mkdtempSync(join(tmpdir(), 'chat-'));
  const path = join(folder, 'chat.zip');
  writeFileSync(path, zipSync({ '_chat.txt': strToU8(tenYearChat()) }));
  const lab = await openLab();
  const page = await lab.open('play.html#friends', { before: TEN_YEARS_ON + WATCH_TASKS });
  const input = await page.waitForSelector('input[type=file]');
  await pause(SETTLE_MS);
  await page.evaluate('longTasks.length = 0');
  await input?.uploadFile(path);
  for (const button of ['.chat-preview .primary', '.friends h3 ~ .segments > :last-child']) {
    await (await page.waitForSelector(button, { timeout: 120_000 }))?.click();
    await pause(SETTLE_MS);
  }
  const tasks = await numbersFrom(page, 'longTasks');
  await lab.close();
  rmSync(folder, { recursive: true });
  return tasks;
}
