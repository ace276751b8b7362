import type { VNode } from 'preact';
import type { OwnWordsProblem } from '../../../lib/games/quad/rules/own-words.ts';
import { ownTextOf, ownWordsOf, quadSnippet } from '../../../lib/games/quad/rules/snippet.ts';
import { shortened } from '../../../lib/messages/format.ts';
import { languageOf } from '../../../lib/words/languages/index.ts';
import { wordProblemText } from '../../../lib/words/languages/wording.ts';
import type { EmbedFieldProps, EmbedForm } from '../../embed/embed-form.ts';
import { LanguageOffer } from '../../game-parts/WordLanguageField.tsx';
import { LanguageField, tileColours } from '../../guessing/embed-fields.tsx';
import { CheckedField } from '../../ui/CheckedField.tsx';
import { useAllMessages, useMessages } from '../../ui/use-messages.ts';

function OwnWordsField({ design, setFields }: EmbedFieldProps): VNode {
  const t = useMessages('quadEmbed');
  const messages = useAllMessages();

  function explain(problem: OwnWordsProblem): string {
    if (problem.code === 'count') return t.wordCount({ count: problem.count });
    return t.badWord({
      text: shortened(problem.text, 24),
      problem: problem.code === 'word' ? wordProblemText(messages, problem.problem) : t.twice,
    });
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
      <LanguageOffer
        language={languageOf(design.fields.language)}
        typed={ownTextOf(design)}
        onChange={(language) => setFields({ language })}
      />
    </div>
  );
}

export const embedForm: EmbedForm = {
  ...quadSnippet,
  ownPuzzles: (messages) => [['four', messages('quadEmbed').ownWords]],
  colours: tileColours,
  lacks: ['hints'],
  OwnPuzzle: OwnWordsField,
  Language: LanguageField,
};
