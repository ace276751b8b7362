import { useMemo, useState } from 'preact/hooks';
import { formDraftOf } from '../../../../lib/models/form-draft.ts';
import { languageOf } from '../../../../lib/words/languages/index.ts';
import type { Language } from '../../../../lib/words/languages/language.ts';
import { useApp } from '../../../app/context.ts';

type Fields = Record<string, string>;

type WordsForm = {
  fields: Fields;
  language: Language;
  change(changed: Fields): void;
  /** The form stays as it is on screen, but opens empty the next time. */
  forget(): void;
};

/** A form of words in one language, which comes back as it was left. An empty one takes the board's language. */
export function useWordsForm(name: string, onBoard: Language): WordsForm {
  const { recordStore } = useApp();
  const draft = useMemo(() => formDraftOf(recordStore, name), [recordStore, name]);
  const [fields, setFields] = useState((): Fields => {
    const { language, ...typed } = draft.current.peek();
    return { ...typed, language: (Object.values(typed).some(Boolean) && language) || onBoard.tag };
  });
  return {
    fields,
    language: languageOf(fields.language),
    change(changed) {
      setFields({ ...fields, ...changed });
      draft.set({ ...fields, ...changed });
    },
    forget: () => draft.set({}),
  };
}
