import { computed, effect, type ReadonlySignal, signal } from '@preact/signals';
import type { Loader } from '../../../models/loader.ts';
import { isSame } from '../../../storage/canonical.ts';
import type { Game } from '../rules/game.ts';
import type { Puzzle } from '../rules/puzzle.ts';
import { loadBonusFinder } from '../rules/tiers.ts';

/**
 * A saved game with its bonus words, once they are known. A shipped board carries its own, so that a
 * daily opens without the list of familiar words.
 */
export function withTiers(
  loader: Loader,
  saved: ReadonlySignal<Game | undefined>,
  shipped: ReadonlySignal<Puzzle | undefined>,
): [game: ReadonlySignal<Game | undefined>, stop: () => void] {
  const findBonus = signal<(puzzle: Puzzle) => string[]>();
  const game = computed(() => {
    const current = saved.value;
    if (!current) return;
    const isShipped = isSame(shipped.value?.words, current.words);
    const bonus = isShipped ? shipped.value?.bonus : findBonus.value?.(current);
    return bonus && { ...current, bonus };
  });
  const stop = effect(() => {
    if (saved.value && !game.value)
      loader.load(loadBonusFinder).then((loaded) => {
        findBonus.value = loaded;
      });
  });
  return [game, stop];
}
