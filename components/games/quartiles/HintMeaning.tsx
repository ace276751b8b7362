import type { VNode } from 'preact';
import { useCallback } from 'preact/hooks';
import { loadMeaningHint } from '../../../lib/words/meaning-hint.ts';
import { useLoaded } from '../../app/hooks/use-loaded.ts';
import { useMessages } from '../../ui/use-messages.ts';

/** A word's meaning, with the word and its relatives left out. */
export function HintMeaning({ word, theme }: { word: string; theme: string }): VNode | null {
  const t = useMessages('meaning');
  const load = useCallback((one: string) => loadMeaningHint(one, theme), [theme]);
  const hint = useLoaded(word, load);
  return hint && hint !== 'loading' ? (
    <i class="clue" lang="en">
      {t.hint({ meaning: hint })}
    </i>
  ) : null;
}
