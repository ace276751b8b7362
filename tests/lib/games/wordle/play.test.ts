import { describe, expect, test } from 'vitest';
import { MISSES, setting, unlimited } from '../../../support/games.ts';
import { createWorld, wait, wordSource } from '../../../support/world.ts';

const open = (records = unlimited('crane')) => createWorld(records).open();

describe('guessing', () => {
  test('typing stops at five letters, and erasing takes one back', async () => {
    const page = await open();
    page.type('abcdefg');
    page.wordle.erase();
    expect(page.board()).toEqual(['abcd']);
  });

  test('the secret on the sixth row is a win', async () => {
    const page = await open();
    await page.guess(...MISSES.slice(1), 'crane');
    expect(page.stats('unlimited')).toMatchObject({ wins: [0, 0, 0, 0, 0, 1], losses: 0 });
  });

  test('Enter on an empty sixth row costs nothing', async () => {
    const page = await open();
    await page.guess(...MISSES.slice(1));
    await wait(1000);
    await page.guess('');
    expect([page.wordle.isOver.value, page.message()]).toEqual([false, 'Not enough letters']);
  });

  test('the same miss six times is a loss, and nothing can be typed after it', async () => {
    const page = await open();
    await page.guess(...Array(7).fill('fuzzy'));
    expect(page.board()).toEqual(Array(6).fill('fuzzy .....'));
    expect(page.stats('unlimited').losses).toBe(1);
  });

  test('a non-word is marked, and accepted', async () => {
    const page = await open();
    page.type('aeiou');
    expect(page.wordle.isUnknownWord.value).toBe(true);
    await page.guess('');
    expect(page.board()).toEqual(['aeiou YY...']);
  });

  test('with real words only, a non-word is refused by name and stays in its row', async () => {
    const page = await open({ ...unlimited('crane'), ...setting('realWordsOnly', true) });
    await page.guess('aeiou');
    expect([page.board(), page.message()]).toEqual([['aeiou'], 'AEIOU is not in the word list']);
  });

  test('a paste fills the row, and one that is no word leaves it alone', async () => {
    const page = await open();
    page.type('ab');
    page.wordle.paste(' Toast\n');
    page.wordle.paste('toaster');
    expect([page.board(), page.message()]).toEqual([
      ['toast'],
      'Paste one word of up to 5 letters',
    ]);
  });

  test('keys pressed before the words have loaded all count, in order', async () => {
    const loadWords = () => new Promise((done) => setTimeout(done, 500, wordSource));
    const page = await createWorld(unlimited('crane')).open({ loadWords });
    await page.guess(...MISSES);
    await wait(500);
    expect(page.wordle.game.value.guesses).toEqual(MISSES);
  });

  test('if the words fail to load, the letters stay and the next Enter tries again', async () => {
    let isOnline = false;
    const loadWords = async () => (isOnline ? wordSource : Promise.reject(new Error('offline')));
    const page = await createWorld(unlimited('crane')).open({ loadWords });
    await page.guess('toast');
    expect([page.loader.hasFailed.value, page.board()]).toEqual([true, ['toast']]);
    isOnline = true;
    await page.guess('');
    expect(page.board()).toEqual(['toast ..G..']);
  });
});

describe('hard mode', () => {
  const hard = () =>
    open({ ...unlimited('cynic', [], { hard: true }), ...setting('hardMode', true) });

  test('a slip names the letter and costs nothing', async () => {
    const page = await hard();
    await page.guess('cecum', 'candy');
    expect(page.board()).toEqual(['cecum G.Y..', 'candy']);
    expect(page.message()).toBe('Guess must contain two Cs');
  });

  test('a game with one guess outside hard mode never becomes hard again', async () => {
    const page = await hard();
    await page.guess('cecum');
    page.wordle.settings.hardMode.set(false);
    await page.guess('candy');
    page.wordle.settings.hardMode.set(true);
    await page.guess('fuzzy');
    expect(page.wordle.game.value).toMatchObject({ hard: false, guesses: { length: 3 } });
  });
});

describe('New Game', () => {
  test('it clears the grid and the timer, and draws another secret', async () => {
    const page = await open({});
    const secrets = new Set();
    for (let round = 0; round < 30; round++) {
      await page.guess('zzzzz');
      secrets.add(page.wordle.game.value.secret);
      page.type('ab');
      await wait(2000);
      page.wordle.newGame();
      expect([page.board(), page.wordle.timer.seconds.value]).toEqual([[], 0]);
    }
    expect(secrets.size).toBe(30);
  });

  test('a game left with guesses is a loss only from the next guess', async () => {
    const page = await open(unlimited('crane', ['toast']));
    page.wordle.newGame();
    page.wordle.newGame();
    page.type('zzzzz');
    expect(page.stats('unlimited').losses).toBe(0);
    await page.guess('');
    expect([page.stats('unlimited').losses, page.wordle.canUndo.value]).toEqual([1, false]);
  });

  test('until then Undo brings it back, with its letters and its time', async () => {
    const page = await open(unlimited('crane', ['toast'], { elapsed: 9000 }));
    page.type('cra');
    page.wordle.newGame();
    await wait(5000);
    page.wordle.undo();
    await page.guess('ne');
    expect(page.stats('unlimited')).toMatchObject({ losses: 0, streak: 1, bestSeconds: 9 });
  });

  test('in Daily it moves to Unlimited, and forfeits neither game', async () => {
    const page = await open(unlimited('crane', ['toast']));
    page.wordle.show('daily');
    await page.guess('zzzzz');
    page.wordle.newGame();
    expect([page.wordle.mode.value, page.board()]).toEqual(['unlimited', ['toast ..G..']]);
    page.wordle.show('daily');
    expect(page.wordle.game.value.guesses).toEqual(['zzzzz']);
  });
});

describe('Reveal', () => {
  test('it is one loss, even if the game is then solved', async () => {
    const page = await open();
    page.wordle.reveal();
    expect(page.stats('unlimited').losses).toBe(1);
    await page.guess('crane');
    expect(page.stats('unlimited')).toMatchObject({ wins: [0, 0, 0, 0, 0, 0], losses: 1 });
  });

  test('it is one loss, even if the game is then left', async () => {
    const page = await open(unlimited('crane', ['toast']));
    page.wordle.reveal();
    page.wordle.newGame();
    await page.guess('zzzzz');
    expect(page.stats('unlimited').losses).toBe(1);
  });
});

describe('the timer', () => {
  test('it runs from the first letter to the end', async () => {
    const page = await open();
    await wait(5000);
    page.type('c');
    await wait(3000);
    expect(page.wordle.timer.seconds.value).toBe(3);
    await page.guess('rane');
    await wait(9000);
    expect(page.wordle.timer.seconds.value).toBe(3);
  });

  test('it stops without focus, and goes on at the next key or click', async () => {
    const page = await open();
    page.type('c');
    await wait(2500);
    page.presence.isFocused.value = false;
    await wait(60_000);
    page.presence.isFocused.value = true;
    await wait(60_000);
    page.wordle.timer.resume();
    await wait(1500);
    expect(page.wordle.timer.seconds.value).toBe(4);
  });

  test('two pages never run it twice as fast', async () => {
    const world = createWorld();
    const pages = [await world.open(), await world.open()];
    for (const page of pages) {
      page.type('a');
      await wait(4000);
    }
    expect(pages.map((page) => page.wordle.timer.seconds.value)).toEqual([8, 8]);
  });
});
