import { useMemo } from 'preact/hooks';
import { type HintSources, hintsOf } from '../../../../lib/games/wordle/rules/coach/hints.ts';
import type { Game } from '../../../../lib/games/wordle/rules/game.ts';
import { ENGLISH } from '../../../../lib/languages/english.ts';
import { loadWords } from '../../../../lib/words/load.ts';
import { loadMeaningHint } from '../../../../lib/words/meaning-hint.ts';
import { useLoaded } from '../../../shared/use-loaded.ts';

async function loadSources(secret: string | undefined): Promise<HintSources | undefined> {
  if (!secret) return;
  const isListed = ENGLISH.listedLengths.includes(secret.length);
  const [words, meaning] = await Promise.all([
    isListed ? loadWords(secret.length) : undefined,
    loadMeaningHint(secret),
  ]);
  return { words, meaning };
}

/** A game's hints, once its words and its meaning have loaded. */
export function useHints(game: Game | undefined): ReturnType<typeof hintsOf> | undefined {
  const sources = useLoaded(game?.secret, loadSources);
  return useMemo(
    () => (game && typeof sources === 'object' ? hintsOf(game, sources) : undefined),
    [game, sources],
  );
}
