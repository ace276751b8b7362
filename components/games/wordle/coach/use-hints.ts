import { useCallback, useMemo } from 'preact/hooks';
import { type HintSources, hintsOf } from '../../../../lib/games/wordle/rules/coach/hints.ts';
import type { Game } from '../../../../lib/guessing/game.ts';
import type { Language } from '../../../../lib/words/languages/language.ts';
import { loadWordsIn } from '../../../../lib/words/load.ts';
import { loadMeaningHintIn } from '../../../../lib/words/meaning-hint.ts';
import { useLoaded } from '../../../app/hooks/use-loaded.ts';

async function loadSources(language: Language, secret: string): Promise<HintSources> {
  const [words, meaning] = await Promise.all([
    language.listedLengths.includes(secret.length)
      ? loadWordsIn(language, secret.length)
      : undefined,
    loadMeaningHintIn(language, secret),
  ]);
  return { words, meaning };
}

/** A game's hints, once its words and its meaning have loaded. */
export function useHints(
  language: Language,
  game: Game | undefined,
): ReturnType<typeof hintsOf> | undefined {
  const load = useCallback(
    async (secret: string | undefined) => (secret ? loadSources(language, secret) : undefined),
    [language],
  );
  const sources = useLoaded(game?.secret, load);
  return useMemo(
    () => (game && typeof sources === 'object' ? hintsOf(game, sources) : undefined),
    [game, sources],
  );
}
