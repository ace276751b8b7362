import { expect, test } from 'vitest';
import { pageFiles } from '../../scripts/build/sizes.ts';
import { inEachBrowser } from '../support/each-browser.ts';
import { setting } from '../support/games.ts';
import { board, guess } from '../support/player.ts';

const MOST_FILES = 12;

inEachBrowser(
  (session) => {
    test.each([
      ['wordle', 'en', 'slate'],
      ['wordle', 'de', 'regen'],
      ['quad', 'fr', 'salut'],
    ])(
      'a popup takes a guess of %s in %s on its counted files and two of words',
      async (game, tag, word) => {
        await session.reset({
          'game.2': game,
          'flag.1.welcomed': true,
          ...setting('language', tag),
          ...setting('wordLanguage', tag),
        });
        // The first opening leaves the hints that the next starts with.
        await (await session.open('popup.html')).close();
        const loaded = new Set();
        const page = await session.open('popup.html', {
          before: (blank) =>
            blank.on('request', (request) => loaded.add(new URL(request.url()).pathname)),
        });
        await guess(page, word);
        expect((await board(page))[0]).toMatch(new RegExp(`^${word} `));
        const code = [...loaded].filter((path) => /\.(js|css)$/.test(path));
        const counted = pageFiles('chrome-mv3', 'popup.html', game, tag).map((file) =>
          file.replace('.output/chrome-mv3', ''),
        );
        expect(code).toEqual(expect.arrayContaining(counted));
        expect(code).toHaveLength(counted.length + 2);
        expect(code.length).toBeLessThanOrEqual(MOST_FILES);
      },
    );
  },
  ['chrome'],
);
