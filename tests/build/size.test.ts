import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { GAMES } from '../../lib/games/index.ts';
import { readChunkGraph } from '../../scripts/build/chunk-graph.ts';
import {
  elementsSize,
  filesFor,
  firstScreenFiles,
  firstScreenSize,
  widgetFiles,
  widgetSize,
} from '../../scripts/build/sizes.ts';

const PAGES = [
  ...['chrome-mv3', 'firefox-mv3'].flatMap((build) =>
    ['popup.html', 'newtab.html', 'play.html'].map((page) => [build, page]),
  ),
  ['chrome-mv3-popup', 'popup.html'],
  ['firefox-mv3-popup', 'popup.html'],
];

const ids = GAMES.map(({ id }) => id);

function sourcesOf(folder, files) {
  const graph = readChunkGraph(folder);
  return files.flatMap((file) => graph[file.slice(folder.length + 1)]?.sources ?? []);
}

describe.each(ids)('%s', (game) => {
  test.each(PAGES)(
    '%s/%s shows its board on at most 100 kB of gzipped JS and CSS',
    (build, page) => {
      expect(firstScreenSize(build, page, game)).toBeLessThanOrEqual(100_000);
    },
  );

  test.each([
    ['.output/chrome-mv3', () => firstScreenFiles('chrome-mv3', 'newtab.html', game)],
    ['.output/web', () => firstScreenFiles('web', 'index.html', game)],
    ['dist', () => widgetFiles(game)],
  ])('its first screen in %s has no more of another game than its loaders', (folder, files) => {
    const ofGames = sourcesOf(folder, files()).filter((path) =>
      /\/games\/\w+\/(?!index\.ts)/.test(path),
    );
    expect(ofGames).toContain(`components/games/${game}/screen.tsx`);
    expect(ofGames.filter((path) => !path.includes(`/games/${game}/`))).toEqual([]);
  });
});

test.each([
  ['.output/chrome-mv3', 'lib/games/wordle/records/index.ts'],
  ['.output/web', 'lib/games/wordle/records/index.ts'],
  ['dist', 'entrypoints/widget/wordle-own-words.ts'],
])('in %s, %s loads nothing of Quartiles', (folder, source) => {
  const sources = sourcesOf(folder, filesFor(folder, [], [source]));
  expect(sources.filter((path) => /\/games\/quartiles\/(?!index\.ts)/.test(path))).toEqual([]);
});

test.each(ids)('the site shows the board of %s on at most 100 kB', (game) => {
  expect(firstScreenSize('web', 'index.html', game)).toBeLessThanOrEqual(100_000);
});

test.each(ids)('<%s-game> shows its board on at most 100 kB', (game) => {
  expect(widgetSize(game)).toBeLessThanOrEqual(100_000);
});

test('tilebreak/elements stands alone, and is at most 3 kB gzipped', () => {
  expect(readFileSync('dist/elements.js', 'utf8')).not.toMatch(/\bimport\b/);
  expect(elementsSize()).toBeLessThanOrEqual(3000);
});
