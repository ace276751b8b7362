import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readAddress } from '../../../lib/links/address.ts';
import { readLinks } from '../../../lib/links/read.ts';
import { nameForLink, siteName } from '../../../lib/links/site-name.ts';
import { createLinks } from '../../../lib/models/links.ts';
import { createFleet } from '../../support/fleet.ts';
import { createWorld } from '../../support/world.ts';

test.each([
  ['wikipedia.org', 'https://wikipedia.org/'],
  [' <HTTP://Example.com/a b>\r\n', 'http://example.com/a%20b'],
  ['\u200b“example.com/?q=1#x”', 'https://example.com/?q=1#x'],
  ['localhost:3000', 'http://localhost:3000/'],
  ['192.168.1.1', 'http://192.168.1.1/'],
  ['https://https://example.com', 'https://example.com/'],
  ['münchen.de', 'https://xn--mnchen-3ya.de/'],
  ['medium.com/@someone', 'https://medium.com/@someone'],
])('the address %j is %s', (typed, url) => expect(readAddress(typed)).toEqual({ url }));

test.each([
  [' ', 'empty'],
  ['my mail', 'not-an-address'],
  ['www.example,com', 'not-an-address'],
  ['mail', 'not-an-address'],
  ['first.last@example.com', 'not-an-address'],
  ['javascript:alert(1)', 'not-a-web-page'],
  ['file:///notes.txt', 'not-a-web-page'],
  ['chrome://settings', 'not-a-web-page'],
  ['https://me:secret@example.com', 'has-password'],
  [`example.com/${'é'.repeat(200)}`, 'too-long'],
])('the address %j is refused as %s', (typed, problem) =>
  expect(readAddress(typed)).toEqual({ problem }),
);

test.each([
  ['https://mail.google.com/', 'Inbox (3) - me@gmail.com - Gmail', 'Gmail'],
  ['https://www.bbc.co.uk/news', 'Home - BBC News', 'BBC News'],
  ['https://github.com/', 'GitHub · Change is constant', 'GitHub'],
  ['https://www.youtube.com/', '(12) YouTube', 'Youtube'],
  ['https://en.wikipedia.org/', '', 'Wikipedia'],
  ['https://clinic.example.com/', 'Your test results', 'Example Clinic'],
  ['https://bbc.co.uk/', '', 'BBC'],
  ['http://192.168.0.1/', 'Router', '192.168.0.1'],
])('%s titled %j is called %s', (url, title, name) => expect(siteName(url, title)).toBe(name));

async function withLinks(count, records) {
  const page = await createWorld(records).open();
  const links = createLinks(page.app);
  for (let at = 0; at < count; at++)
    links.save({ address: `site${at}.org`, name: String(at) }, nameForLink);
  return { links, names: () => links.all.value.map(({ name }) => name) };
}

test('a link is added, renamed in its place, removed and brought back', async () => {
  const { links, names } = await withLinks(2);
  const [first] = links.all.value;
  links.save({ address: 'www.münchen.de', name: ' ' }, nameForLink);
  links.save({ address: first.url, name: ' My\n site ' }, nameForLink, first.id);
  expect(names()).toEqual(['My site', '1', 'München']);
  links.remove(first.id);
  expect(names()).toEqual(['1', 'München']);
  links.restore(first);
  expect(names()).toEqual(['0', '1', 'München']);
});

test('a 25th link, a second copy and a long name are refused', async () => {
  const { links } = await withLinks(24);
  const { id, url } = links.all.value[0];
  expect([
    links.save({ address: 'more.org', name: '' }, nameForLink),
    links.save({ address: 'site1.org', name: '' }, nameForLink, id),
    links.save({ address: url, name: 'x'.repeat(41) }, nameForLink, id),
    links.save({ address: url, name: 'Still editable' }, nameForLink, id),
  ]).toEqual(['too-many', 'already-there', 'name-too-long', undefined]);
});

test('any moves give the order that moving in a list does, even from equal numbers', async () => {
  const link = (name) => ({ stamp: 1, link: { name, url: `https://${name}.org/`, order: 0 } });
  const { links, names } = await withLinks(
    2,
    Object.fromEntries([...'abc'].map((name) => [`link.1.${name.repeat(12)}`, link(name)])),
  );
  fc.assert(
    fc.property(fc.nat(4), fc.nat(4), (from, to) => {
      const expected = names();
      expected.splice(to, 0, ...expected.splice(from, 1));
      links.move(links.all.value[from].id, to);
      expect(names()).toEqual(expected);
    }),
  );
});

describe('on two devices', () => {
  const entry = (id, stamp, name) => ({
    [`link.1.${id.repeat(12)}`]: {
      stamp,
      ...(name && { link: { name, url: `https://${id}.org/`, order: 1 } }),
    },
  });
  const namesOn = async (device) => readLinks(await device.view()).map(({ name }) => name);

  test('each link’s latest edit or removal wins, and a reset leaves them', async () => {
    const fleet = createFleet();
    const devices = [
      fleet.addDevice({
        ...entry('a', 2, 'Renamed'),
        ...entry('b', 1, 'Old'),
        ...entry('c', 1, 'Mine'),
      }),
      fleet.addDevice({ ...entry('a', 1, 'Old'), ...entry('b', 2), ...entry('d', 1, 'Theirs') }),
    ];
    await devices[0].reset();
    await fleet.settle();
    for (const device of devices)
      expect(await namesOn(device)).toEqual(['Renamed', 'Mine', 'Theirs']);
  });

  test('a backup carries them, and an old one undoes no later change', async () => {
    const old = await createFleet()
      .addDevice({ ...entry('a', 1, 'Old'), ...entry('b', 1, 'Kept') })
      .backup();
    const device = createFleet().addDevice(entry('a', 2));
    await device.import(old);
    expect(await namesOn(device)).toEqual(['Kept']);
  });
});

test.each([
  ['app.localhost:3000', 'http://app.localhost:3000/'],
  ['nas.internal:5000', 'http://nas.internal:5000/'],
  ['[::1]:3000', 'http://[::1]:3000/'],
  ['go/payroll', 'http://go/payroll'],
])('%s is a local address', (typed, url) => expect(readAddress(typed)).toEqual({ url }));

test.each([
  ['https://sat.gob.mx/', [], 'Sat'],
  ['https://xn--mnchen-3ya.de/', [], 'München'],
  ['https://example.com/quiz/index.html?key=secret', [{ name: 'Example' }], 'Quiz · Example'],
  ['https://example.com/games/one', [], 'Example'],
  ['https://example.com/puzzles/two', [{ name: 'Example' }], 'Two · Example'],
])('%s, beside %j, is called %s', (url, others, name) =>
  expect(nameForLink(url, others)).toBe(name),
);
