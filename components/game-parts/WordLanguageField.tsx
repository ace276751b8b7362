import type { VNode } from 'preact';
import { foreignLetterIn, languageOf } from '../../lib/words/languages/index.ts';
import type { Language } from '../../lib/words/languages/language.ts';
import { capitals } from '../../lib/words/languages/language.ts';
import type { LanguageTag } from '../../lib/words/languages/tags.ts';
import { languageNameIn } from '../../lib/words/languages/wording.ts';
import { useAllMessages, useMessages } from '../ui/use-messages.ts';
import { LanguageSelect } from './LanguageSelect.tsx';

type Props = {
  language: Language;
  /** The words that have been typed into the form. */
  typed: string;
  onChange(tag: LanguageTag): void;
};

/** The language of a form's words, with an offer of another if they have one of its letters. */
export function WordLanguageField({ language, typed, onChange }: Props): VNode {
  return (
    <div>
      <LanguageSelect
        name={useMessages('language').wordsTitle}
        value={language.tag}
        onChange={(tag) => onChange(languageOf(tag).tag)}
      />
      <LanguageOffer language={language} typed={typed} onChange={onChange} />
    </div>
  );
}

export function LanguageOffer({ language, typed, onChange }: Props): VNode {
  const messages = useAllMessages();
  const t = messages('language');
  const foreign = foreignLetterIn(language, typed);
  const name = foreign ? languageNameIn(messages, foreign.tag) : '';
  return (
    <div role="status">
      {foreign && (
        <p class="report">
          {t.letterOfOther({ language: name, letter: capitals(foreign.letter) })}{' '}
          <button type="button" class="link" onClick={() => onChange(foreign.tag)}>
            {t.switchTo({ language: name })}
          </button>
        </p>
      )}
    </div>
  );
}
