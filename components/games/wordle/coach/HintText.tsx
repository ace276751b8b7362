import type { VNode } from 'preact';
import type { Hint } from '../../../../lib/games/wordle/rules/coach/hints.ts';
import type { Game } from '../../../../lib/guessing/game.ts';
import type { Language } from '../../../../lib/words/languages/language.ts';
import { useMessages } from '../../../ui/use-messages.ts';
import { useHints } from './use-hints.ts';

type Props = { language: Language; game: Game };

export function HintText({ language: { display }, game, hint }: Props & { hint: Hint }): string {
  const t = useMessages('wordleHint');
  const quote = useMessages('meaning').hint;
  switch (hint.step) {
    case 'count':
      return hint.row === game.guesses.length
        ? t.left({ count: hint.count })
        : t.leftBefore({ guess: hint.row + 1, count: hint.count });
    case 'letter':
      return t.letter({ letter: display(hint.letter) });
    case 'place':
      return t.place({ place: hint.index + 1, letter: display(hint.letter) });
    case 'meaning':
      return quote({ meaning: hint.text });
  }
}

export function LatestHint(props: Props): VNode | undefined {
  const hint = useHints(props.language, props.game)?.taken.at(-1);
  return hint && <HintText {...props} hint={hint} />;
}
