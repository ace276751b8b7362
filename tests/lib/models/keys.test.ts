// @vitest-environment happy-dom
import 'fake-indexeddb/auto';
import { IDBFactory } from 'fake-indexeddb';
import { openDB } from 'idb';
import { beforeEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { createInputQueue } from '../../../lib/models/input-queue.ts';
import { createKeyQueue } from '../../../lib/models/keys.ts';
import { openKeyLog } from '../../../lib/platform/key-log.ts';
import { wait } from '../../support/world.ts';

const DAILY = 'wordle en daily 69';
const CHALLENGE = 'wordle en challenge 123';
const HOUR = 3_600_000;

/** Grants each name to one holder at a time, in order. */
function createLocks() {
  const last = new Map();
  return {
    request(name, hold) {
      last.set(name, Promise.resolve(last.get(name)).then(hold));
      return last.get(name);
    },
  };
}

beforeEach(() => {
  vi.useFakeTimers({ now: new Date('2026-03-10T09:00') });
  localStorage.clear();
  vi.stubGlobal('indexedDB', new IDBFactory());
  onTestFinished(() => {
    vi.unstubAllGlobals();
    vi.useRealTimers();
  });
});

/** Each step of a database request takes a turn of the clock. */
const settle = () => wait(20);

let pages = 0;

function openPage({ link = '', refresh = async () => {}, timeOrigin = ++pages } = {}) {
  vi.stubGlobal('performance', { timeOrigin });
  const queue = createKeyQueue({ now: () => Date.now() });
  queue.connect(openKeyLog('tilebreak', link), refresh);
  const played = {};
  return {
    ...queue,
    played,
    type(letters) {
      for (const key of letters) queue.press({ key, code: '', repeat: false });
    },
    show(board, more = {}) {
      function take({ key }) {
        played[board] = (played[board] ?? '') + key;
        return true;
      }
      queue.listen({ board, take, ...more });
      return settle();
    },
  };
}

async function typeAndClose(options) {
  const page = openPage(options);
  page.type('slate');
  await settle();
  page.leave();
}

async function playedOn(board, options) {
  const page = openPage(options);
  await page.show(board);
  page.leave();
  return page.played;
}

async function whatIsLeft() {
  await settle();
  const [databases] = await Promise.all([indexedDB.databases(), settle()]);
  return [...Object.keys(localStorage), ...databases.map(({ name }) => name)];
}

/** A board whose words never load. */
const WITHOUT_WORDS = { inTurn() {} };

describe.each([
  ['with locks', createLocks],
  ['without locks', () => undefined],
])('%s', (_, locks) => {
  beforeEach(() => {
    vi.stubGlobal('navigator', { locks: locks() });
  });

  test('a page that is still open plays its own keys, and no other does', async () => {
    const [first, second] = [openPage(), openPage()];
    first.type('slate');
    await second.show(DAILY);
    await first.show(DAILY);
    expect([first.played, second.played]).toEqual([{ [DAILY]: 'slate' }, {}]);
  });

  test('another page waits three seconds for it, and then plays only its own keys', async () => {
    const [first, second] = [openPage(), openPage()];
    await first.show(DAILY, WITHOUT_WORDS);
    first.type('slate');
    await second.show(DAILY);
    second.type('x');
    await wait(2900);
    expect(second.played).toEqual({});
    await wait(200);
    expect(second.played).toEqual({ [DAILY]: 'x' });
    second.lookForOthers();
    second.type('y');
    await wait(600);
    expect(second.played).toEqual({ [DAILY]: 'xy' });
  });

  test('it waits for as long as its own words are loading, so the keys stay in order', async () => {
    let isLoading = true;
    const [first, second] = [openPage(), openPage()];
    await first.show(DAILY, WITHOUT_WORDS);
    first.type('slate');
    await second.show(DAILY, { isLoading: () => isLoading });
    second.type('x');
    await wait(10_000);
    isLoading = false;
    await wait(2800);
    first.leave();
    await settle();
    expect(second.played).toEqual({ [DAILY]: 'slatex' });
  });

  test('a page that gave up waiting does not keep those keys from a later one', async () => {
    const [first, second] = [openPage(), openPage()];
    await first.show(DAILY, WITHOUT_WORDS);
    first.type('slate');
    await second.show(DAILY, WITHOUT_WORDS);
    second.type('x');
    await wait(4000);
    first.leave();
    const third = openPage();
    await third.show(DAILY);
    await wait(4000);
    expect(third.played).toEqual({ [DAILY]: 'slate' });
  });

  test('a page that is left while it waits takes nothing', async () => {
    const [first, second] = [openPage(), openPage()];
    await first.show(DAILY, WITHOUT_WORDS);
    first.type('slate');
    await second.show(DAILY);
    for (const page of [second, first]) page.leave();
    await wait(4000);
    expect([second.played, await playedOn(DAILY)]).toEqual([{}, { [DAILY]: 'slate' }]);
  });

  test('a widget does not take the waiting keys of another on its page', async () => {
    const first = openPage({ timeOrigin: 0 });
    await first.show(DAILY, WITHOUT_WORDS);
    first.type('slate');
    const second = openPage({ timeOrigin: 0 });
    await second.show(DAILY);
    await wait(4000);
    expect(second.played).toEqual({});
  });

  test.each([
    ['plays its keys', async () => {}, { [DAILY]: 'slate' }],
    ['does not play again what another page played meanwhile', () => playedOn(DAILY), {}],
  ])('a page that Back returns to %s', async (_, meanwhile, played) => {
    const page = openPage();
    page.type('slate');
    page.leave();
    await meanwhile();
    page.resume();
    await page.show(DAILY);
    expect(page.played).toEqual(played);
  });

  test('keys that saw no board are played once, by a page that opens later that day', async () => {
    await typeAndClose();
    await wait(3 * HOUR);
    expect([await playedOn(DAILY), await playedOn(DAILY)]).toEqual([{ [DAILY]: 'slate' }, {}]);
  });

  test('nothing is left of them once they are played, or a week old', async () => {
    await typeAndClose();
    await playedOn(DAILY);
    expect(await whatIsLeft()).toEqual([]);
    await typeAndClose();
    await wait(8 * 24 * HOUR);
    await playedOn(undefined);
    expect(await whatIsLeft()).toEqual([]);
  });

  test('they are not played the next day', async () => {
    await typeAndClose();
    await wait(24 * HOUR);
    expect(await playedOn('wordle en daily 70')).toEqual({});
  });

  test('they do not reach a link’s board, nor when a later page opens on it', async () => {
    await typeAndClose();
    await wait(3 * HOUR);
    expect(await playedOn(CHALLENGE, { link: 'w1code' })).toEqual({});
    expect(await playedOn(CHALLENGE)).toEqual({});
  });

  test('those typed at a link do not reach the usual board', async () => {
    await typeAndClose({ link: 'w1code' });
    expect(await playedOn(DAILY)).toEqual({});
  });

  test('they outlast a page with no board, but do not reach a board that is chosen there', async () => {
    await typeAndClose();
    await playedOn(undefined);
    expect(await playedOn(DAILY)).toEqual({ [DAILY]: 'slate' });
    await typeAndClose();
    const calm = openPage();
    await calm.show(undefined);
    await calm.show('quad en daily 69');
    expect(calm.played).toEqual({});
  });

  test.each([
    ['today', 1, { [DAILY]: 'slate' }],
    ['yesterday', 24, {}],
  ])(
    'a page that gets the focus back takes them only if it is of today: %s',
    async (_, hours, played) => {
      const tab = openPage();
      await tab.show(DAILY);
      await wait(hours * HOUR);
      await typeAndClose();
      tab.lookForOthers();
      await settle();
      expect(tab.played).toEqual(played);
    },
  );

  test('keys wait for their board if it goes while the store is read', async () => {
    await typeAndClose();
    const page = openPage({ refresh: () => new Promise((done) => setTimeout(done, 100)) });
    await page.show(DAILY);
    page.type('cr');
    await page.show(CHALLENGE);
    page.type('o');
    await wait(1000);
    expect(page.played).toEqual({ [CHALLENGE]: 'o' });
    expect(await playedOn(DAILY)).toEqual({ [DAILY]: 'slatecr' });
  });

  test('a closing page leaves its keys to the next, even if its words come at the last moment', async () => {
    const input = createInputQueue(() => new Promise((done) => setTimeout(done, 100, {})));
    const play = vi.fn();
    const page = openPage();
    function take() {
      input.whenLoaded(play);
      return true;
    }
    await page.show(DAILY, { take, inTurn: input.inTurn, dropInput: input.drop });
    page.type('slate');
    page.leave();
    await wait(100);
    expect(play).not.toHaveBeenCalled();
    expect(await playedOn(DAILY)).toEqual({ [DAILY]: 'slate' });
  });

  test('keys that wait for their words stay with their board when another is shown', async () => {
    const page = openPage();
    await page.show(DAILY, WITHOUT_WORDS);
    page.type('slate');
    await page.show('quartiles 69');
    page.leave();
    expect(await playedOn('quartiles 69')).toEqual({});
    expect(await playedOn(DAILY)).toEqual({ [DAILY]: 'slate' });
  });
});

describe('without locks', () => {
  beforeEach(() => {
    vi.stubGlobal('navigator', {});
  });

  test('the database of a page that crashed is cleared, and the host’s own is not', async () => {
    for (const name of ['tilebreak-keys.1:"other":1', 'shop'])
      openDB(name).then((database) => database.close());
    await settle();
    await playedOn(DAILY);
    expect(await whatIsLeft()).toEqual(['shop']);
  });

  test('no keys are taken from an open page where a database cannot be made', async () => {
    indexedDB.open = () => {
      throw new DOMException('', 'QuotaExceededError');
    };
    const [first, second] = [openPage(), openPage()];
    first.type('slate');
    await second.show(DAILY);
    await first.show(DAILY);
    expect([first.played, second.played]).toEqual([{ [DAILY]: 'slate' }, {}]);
  });
});
