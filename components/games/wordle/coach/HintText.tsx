import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { type Hint, hintOf } from '../../../../lib/games/wordle/rules/coach/hints.ts';
import type { Game } from '../../../../lib/games/wordle/rules/game.ts';
import { countOf } from '../../../../lib/messages/en/grammar.ts';
import { loadWords } from '../../../../lib/words/load.ts';
import { HintMeaning } from '../../../shared/Meaning.tsx';
import { useLoaded } from '../../../shared/use-loaded.ts';

function wordsFor(hint: Hint, { secret, guesses }: Game, row: number): VNode | string {
  switch (hint.step) {
    case 'count': {
      const count = countOf(hint.count, 'word');
      if (row === guesses.length) return `${count} ${hint.count === 1 ? 'is' : 'are'} left.`;
      return `Before guess ${row + 1}: ${count} left.`;
    }
    case 'letter':
      return hint.letter
        ? `The word has the letter ${hint.letter.toUpperCase()}.`
        : 'You have seen all of its letters.';
    case 'place':
      return hint.index === undefined
        ? 'You have had every letter in its place.'
        : `Letter ${hint.index + 1} is ${secret.charAt(hint.index).toUpperCase()}.`;
    default:
      return <HintMeaning word={secret} />;
  }
}

export function HintText({ game, step }: { game: Game; step: number }): VNode | string | false {
  const words = useLoaded(game.secret.length, loadWords);
  const hint = useMemo(
    () => typeof words !== 'string' && hintOf(game, step, words),
    [game, step, words],
  );
  return hint && wordsFor(hint, game, game.hints[step] ?? 0);
}
