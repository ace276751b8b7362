import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { type Hint, hintOf } from '../../../../lib/games/wordle/rules/coach/hints.ts';
import type { Game } from '../../../../lib/games/wordle/rules/game.ts';
import type { Language } from '../../../../lib/languages/language.ts';
import { wordleHintMessages } from '../../../../lib/messages/en/wordle/hints.ts';
import { loadWords } from '../../../../lib/words/load.ts';
import { HintMeaning } from '../../../shared/Meaning.tsx';
import { useLoaded } from '../../../shared/use-loaded.ts';
import { useMessages } from '../../../shared/use-messages.ts';

type Props = { language: Language; game: Game; step: number };

function wordsFor(
  t: typeof wordleHintMessages,
  hint: Hint,
  { language, game, step }: Props,
): VNode | string {
  const { secret, guesses } = game;
  const row = game.hints[step] ?? 0;
  switch (hint.step) {
    case 'count':
      return row === guesses.length ? t.left(hint.count) : t.leftBefore(row + 1, hint.count);
    case 'letter':
      return hint.letter ? t.letter(language.display(hint.letter)) : t.noLetter;
    case 'place':
      return hint.index === undefined
        ? t.noPlace
        : t.place(hint.index + 1, language.display(secret.charAt(hint.index)));
    default:
      return <HintMeaning word={secret} />;
  }
}

export function HintText(props: Props): VNode | string | false {
  const t = useMessages(wordleHintMessages);
  const { game, step } = props;
  const words = useLoaded(game.secret.length, loadWords);
  const hint = useMemo(
    () => typeof words !== 'string' && hintOf(game, step, words),
    [game, step, words],
  );
  return hint && wordsFor(t, hint, props);
}
