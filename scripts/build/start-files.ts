import type { Plugin } from 'vite';
import { GAMES } from '../../lib/games/index.ts';
import { LANGUAGE_TAGS } from '../../lib/words/languages/tags.ts';
import { idOf, textOf, viewsOf } from './game-chunks.ts';

/**
 * Tells `public/start.js` the scripts of each game and each language, so that a page fetches those that
 * it last showed beside the shell, and not after it.
 */
export const listStartFiles = (base: string): Plugin => ({
  name: 'list-start-files',
  transformIndexHtml(html, { bundle = {} }) {
    const filesOf = (source: string): string[] =>
      Object.values(bundle)
        .filter((file) => file.type === 'chunk')
        .filter(({ moduleIds }) => moduleIds.includes(idOf(source)))
        .flatMap(({ fileName, imports }) => [fileName, ...imports])
        .filter((fileName) => !html.includes(fileName))
        .map((fileName) => base + fileName);
    const files = {
      games: Object.fromEntries(GAMES.map(({ id }) => [id, filesOf(viewsOf(id))])),
      languages: Object.fromEntries(LANGUAGE_TAGS.map((tag) => [tag, filesOf(textOf(tag))])),
    };
    return html.replace('/start.js"', `$& data-files='${JSON.stringify(files)}'`);
  },
});
