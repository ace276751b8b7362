import type { VNode } from 'preact';
import { puzzleOf } from '../../../lib/embed/design.ts';
import { secretTextIn } from '../../../lib/games/wordle/rules/samples.ts';
import {
  clueProblemOf,
  hasLengthProblem,
  secretProblemOf,
  wordleSnippet,
} from '../../../lib/games/wordle/rules/snippet.ts';
import { WORD_LENGTHS } from '../../../lib/games/wordle/rules/word-source.ts';
import { languageOf } from '../../../lib/words/languages/index.ts';
import { wordProblemText } from '../../../lib/words/languages/wording.ts';
import type { EmbedFieldProps, EmbedForm } from '../../embed/embed-form.ts';
import { LanguageOffer } from '../../game-parts/WordLanguageField.tsx';
import { LanguageField, tileColours } from '../../guessing/embed-fields.tsx';
import { CheckedField } from '../../ui/CheckedField.tsx';
import { Line, Switch } from '../../ui/controls.tsx';
import { optionsOf, Segments } from '../../ui/Segments.tsx';
import { useAllMessages, useMessages } from '../../ui/use-messages.ts';
import { ListForm } from './list/ListForm.tsx';

function SecretFields({ design, setFields }: EmbedFieldProps): VNode {
  const t = useMessages('wordleEmbed');
  const messages = useAllMessages();
  const { captionProblem } = useMessages('typedWord');
  const [ofSecret, ofClue] = [secretProblemOf(design), clueProblemOf(design)];
  return (
    <div class="form">
      <CheckedField
        label={t.secret}
        value={secretTextIn(design.fields)}
        problem={ofSecret && wordProblemText(messages, ofSecret)}
        onInput={(secret) => setFields({ secret })}
      />
      <LanguageOffer
        language={languageOf(design.fields.language)}
        typed={secretTextIn(design.fields)}
        onChange={(language) => setFields({ language })}
      />
      <CheckedField
        label={t.clue}
        value={design.fields.clue ?? ''}
        problem={ofClue && captionProblem(ofClue)}
        onInput={(clue) => setFields({ clue })}
      />
    </div>
  );
}

function RuleFields({ design, setFields }: EmbedFieldProps): VNode {
  const t = useMessages('wordleEmbed');
  const { length = '', hardMode } = design.fields;
  return (
    <>
      {puzzleOf(design) === 'ours' && languageOf(design.fields.language).tag === 'en' && (
        <Line name={t.length}>
          <Segments<string>
            label={t.length}
            options={[
              ['', t.anyLength],
              ...WORD_LENGTHS.map((one) => [`${one}`, `${one}`] as const),
            ]}
            value={length}
            onChange={(chosen) => setFields({ length: chosen })}
          />
          {hasLengthProblem(design) && (
            <p class="fault" role="alert">
              {t.dailyLength}
            </p>
          )}
        </Line>
      )}
      <Switch
        name={t.hardMode}
        isOn={!!hardMode}
        onChange={(isOn) => setFields({ hardMode: isOn ? 'on' : '' })}
      />
    </>
  );
}

export const embedForm: EmbedForm = {
  ...wordleSnippet,
  ownPuzzles: (messages) => optionsOf(['secret', 'list'], messages('wordleEmbed').puzzles),
  modes: (design, messages) =>
    puzzleOf(design) === 'list'
      ? optionsOf(['daily', 'unlimited'], messages('wordleEmbed').listModes)
      : undefined,
  colours: tileColours,
  OwnPuzzle: (props) =>
    puzzleOf(props.design) === 'secret' ? <SecretFields {...props} /> : <ListForm {...props} />,
  Language: LanguageField,
  Rules: RuleFields,
};
