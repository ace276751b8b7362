// @vitest-environment happy-dom
import 'fake-indexeddb/auto';
import { IDBFactory } from 'fake-indexeddb';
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

function openPage({ link = '', refresh = async () => {} } = {}) {
  vi.stubGlobal('performance', { timeOrigin: ++pages });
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
  page.close();
}

async function playedOn(board, options) {
  const page = openPage(options);
  await page.show(board);
  page.close();
  return page.played;
}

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

  test('keys that saw no board are played once, by a page that opens later that day', async () => {
    await typeAndClose();
    await wait(3 * HOUR);
    expect([await playedOn(DAILY), await playedOn(DAILY)]).toEqual([{ [DAILY]: 'slate' }, {}]);
  });

  test('nothing is left of them once they are played, or a week old', async () => {
    const whatIsLeft = async () => {
      const [databases] = await Promise.all([indexedDB.databases(), settle()]);
      return [...Object.keys(localStorage), ...databases];
    };
    await typeAndClose();
    await playedOn(DAILY);
    await settle();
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
    page.close();
    await wait(100);
    expect(play).not.toHaveBeenCalled();
    expect(await playedOn(DAILY)).toEqual({ [DAILY]: 'slate' });
  });

  test('keys that wait for their words stay with their board when another is shown', async () => {
    const page = openPage();
    await page.show(DAILY, { inTurn() {} });
    page.type('slate');
    await page.show('quartiles 69');
    page.close();
    expect(await playedOn('quartiles 69')).toEqual({});
    expect(await playedOn(DAILY)).toEqual({ [DAILY]: 'slate' });
  });
});
