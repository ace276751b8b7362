import { resolve } from 'node:path';
import { normalizePath, type Rolldown } from 'vite';
import { GAMES } from '../../lib/games/index.ts';
import type { LanguageTag } from '../../lib/words/languages/tags.ts';

/** The file that a page, or an element, loads a game by. */
type EntryOf = (game: string) => string;

export const viewsOf: EntryOf = (game) => `components/games/${game}/index.ts`;
export const elementOf: EntryOf = (game) => `entrypoints/widget/games/${game}/options.ts`;
export const textOf = (tag: LanguageTag): string => `lib/messages/${tag}.json`;
const recordsOf: EntryOf = (game) => `lib/games/${game}/records/index.ts`;

export const idOf = (path: string): string => normalizePath(resolve(path));

/** A module, and every module that imports it, directly or not. */
function reaching(id: string, importersOf: (id: string) => readonly string[]): string[] {
  const found = new Set([id]);
  for (const module of found) for (const importer of importersOf(module)) found.add(importer);
  return [...found];
}

/**
 * A game loads whole: a script for each game, `guessing` for what Wordle and Quad share, and
 * `shell`. By default the bundler would make a small file for each combination of pages and games
 * that share code.
 *
 * @param joinsShell Which of those scripts are part of `shell` in this build.
 */
export function gameChunks(
  entryOf: EntryOf,
  joinsShell: (script: string) => boolean = () => false,
): Rolldown.CodeSplittingOptions {
  const gameAt = new Map(
    GAMES.flatMap(({ id }) => [entryOf, recordsOf].map((pathOf) => [idOf(pathOf(id)), id])),
  );

  function scriptOf(id: string, graph: Rolldown.ChunkingContext): string | undefined {
    const infoOf = (module: string): Rolldown.ModuleInfo | null => graph.getModuleInfo(module);
    const isPage = (module: string): boolean => !!infoOf(module)?.isEntry;
    // A page's own code runs as it loads, so it stays out of what other pages load too.
    if (isPage(id) || /entrypoints\/(?!web)\w+\/main/.test(id)) return;

    const needing = reaching(id, (module) => infoOf(module)?.importers ?? []);
    if (needing.some(isPage)) return 'shell';
    if (!needing.some((module) => gameAt.has(module))) return;

    /**
     * The games that use a module, also through `import()`, or else one game's coach could load
     * another game's script.
     */
    function usersOf(used: string): Set<string> {
      const using = reaching(used, (module) => {
        const { importers = [], dynamicImporters = [] } = infoOf(module) ?? {};
        return gameAt.has(module) ? [] : [...importers, ...dynamicImporters];
      });
      return new Set(using.flatMap((one) => gameAt.get(one) ?? (isPage(one) ? 'shell' : [])));
    }
    const users = [...usersOf(id)];
    if (users.length === 1) return users[0];
    const guessingGames = usersOf(idOf('lib/guessing/game.ts'));
    return users.every((user) => guessingGames.has(user)) ? 'guessing' : 'shell';
  }

  function name(id: string, graph: Rolldown.ChunkingContext): string | undefined {
    const script = scriptOf(id, graph);
    return script && joinsShell(script) ? 'shell' : script;
  }

  return { groups: [{ name }], includeDependenciesRecursively: false };
}
