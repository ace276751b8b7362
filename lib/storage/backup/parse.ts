import { jsonrepair } from 'jsonrepair';
import type { Registry } from '../registry.ts';
import { isObject } from '../store.ts';
import { parseBackup } from './backup.ts';
import type { GameImports, Import } from './import.ts';
import { ImportError } from './import-error.ts';
import { checkSize, looksLikeJson } from './text.ts';

function isCutShort(text: string): boolean {
  const count = (bracket: string): number => text.length - text.replaceAll(bracket, '').length;
  return count('{') > count('}');
}

function parseOnce(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    // A repair would complete it, and the figures that are missing would go unnoticed.
    if (isCutShort(text)) throw new ImportError({ code: 'cut-short' });
    try {
      // The library takes neither quotes around bare quotes, nor no-break spaces in text.
      return JSON.parse(
        jsonrepair(text.replace(/^\s*"(\{\s*".*)"\s*$/s, '$1').replaceAll('\u00a0', ' ')),
      );
    } catch {
      throw new ImportError({
        code: 'not-json',
        detail: error instanceof Error ? error.message : '',
      });
    }
  }
}

/** The JSON in text as people save or paste it. A console shows a stored one as a string. */
function parseLooseJson(input: string): unknown {
  const value = parseOnce(input.trim().normalize());
  return typeof value === 'string' ? parseOnce(value) : value;
}

function parseCopied(games: readonly GameImports[], text: string): Import {
  for (const game of games) {
    const foreign = game.readCopied?.(text);
    if (foreign) return { foreign };
  }
  throw new ImportError({ code: text.trim() ? 'unknown-text' : 'empty' });
}

/** @throws ImportError */
export function parseImport(
  registry: Registry,
  games: readonly GameImports[],
  text: string,
): Import {
  checkSize(text.length);
  if (!looksLikeJson(text)) return parseCopied(games, text);
  const data = parseLooseJson(text);
  if (isObject(data)) {
    const backup = parseBackup(registry, data);
    if (backup) return { backup };
    for (const game of games) {
      const foreign = game.readForeign?.(data);
      if (foreign) return { foreign };
    }
  }
  throw new ImportError({ code: 'unknown' });
}
