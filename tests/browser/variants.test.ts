import { expect, test } from 'vitest';
import { loadWords } from '../../lib/core/index.ts';
import { evade } from '../../lib/guessing/evade.ts';
import { inEachBrowser } from '../support/each-browser.ts';
import { unlimited } from '../support/games.ts';
import { board, click, closeDialog, copiedBy, guess, see, text } from '../support/player.ts';

async function openWith(session, rule) {
  await session.reset({ ...unlimited('crane'), 'flag.1.welcomed': true });
  const page = await session.open('popup.html', { size: [400, 600] });
  await click(page, 'Settings');
  await click(page, rule);
  await closeDialog(page);
  return page;
}

inEachBrowser((session) => {
  test('strict mode names the clue that a guess goes against, and marks the shared result', async () => {
    const page = await openWith(session, 'Strict mode');
    await see(page, 'Strict', '.board-bar');
    await guess(page, 'react', 'react');
    await see(page, '1st letter cannot be R');
    for (const _ of 'react') await page.keyboard.press('Backspace');
    await guess(page, 'crane');
    await see(page, 'Solved in 2 guesses');
    expect(await copiedBy(page, 'Share')).toContain('2/6**');
  });

  test('an evasive game goes on past six guesses, keeps its last row in view, and has stats of its own', async () => {
    const page = await openWith(session, 'Evasive');
    await see(page, 'No word is picked yet');
    let { answers: left } = await loadWords(5);
    const played = [];
    async function play(word) {
      played.push(word);
      left = evade(left, word).candidates;
      await guess(page, word);
    }
    for (const word of ['terns', ...Array(6).fill('aaaaa')]) await play(word);
    await see(page, `${left.length} words left`);
    await expect
      .poll(() =>
        page.$eval('[current]', (row) =>
          Math.round(
            row.parentElement.getBoundingClientRect().bottom - row.getBoundingClientRect().bottom,
          ),
        ),
      )
      .toBeGreaterThanOrEqual(0);
    while (left[0] !== played.at(-1)) await play(left[0]);
    await see(page, `Solved in ${played.length} guesses`);
    expect((await board(page)).at(-1)).toBe(`${left[0]} GGGGG`);
    await expect.poll(() => text(page, '.result-figures')).toMatch(/Coach\d/);

    await click(page, 'Stats');
    await see(page, '9+', 'dialog');
    await click(page, 'Unlimited');
    await expect.poll(() => text(page, 'dialog')).not.toContain('9+');
  });
});
