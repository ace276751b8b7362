import type { VNode } from 'preact';
import type { OwnWordsProblem } from '../../../lib/games/quad/rules/own-words.ts';
import { ownTextOf, ownWordsOf, quadSnippet } from '../../../lib/games/quad/rules/snippet.ts';
import { quadEmbedMessages } from '../../../lib/messages/en/quad/embed.ts';
import { typedWordMessages } from '../../../lib/messages/en/typed-words.ts';
import { CheckedField } from '../../shared/CheckedField.tsx';
import type { EmbedFieldProps, EmbedForm } from '../../shared/embed-form.ts';
import { LanguageField, tileColours } from '../../shared/guessing/embed-fields.tsx';
import { useMessages } from '../../shared/use-messages.ts';

function OwnWordsField({ design, setFields }: EmbedFieldProps): VNode {
  const t = useMessages(quadEmbedMessages);
  const { wordProblem } = useMessages(typedWordMessages);

  function explain(problem: OwnWordsProblem): string {
    if (problem.code === 'count') return t.wordCount(problem.count);
    return t.badWord(
      problem.text,
      problem.code === 'word' ? wordProblem(problem.problem) : t.twice,
    );
  }

  const checked = ownWordsOf(design);
  return (
    <div class="form">
      <CheckedField
        label={t.words}
        value={ownTextOf(design)}
        problem={Array.isArray(checked) ? undefined : explain(checked)}
        onInput={(four) => setFields({ four })}
      />
    </div>
  );
}

export const embedForm: EmbedForm = {
  ...quadSnippet,
  ownPuzzles: (messages) => [['four', messages(quadEmbedMessages).ownWords]],
  colours: tileColours,
  lacks: ['hints'],
  OwnPuzzle: OwnWordsField,
  Language: LanguageField,
};
