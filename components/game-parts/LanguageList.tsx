import { Check } from 'lucide';
import type { VNode } from 'preact';
import { LANGUAGE_TAGS, type LanguageTag, languageName } from '../../lib/words/languages/tags.ts';
import { Icon } from '../ui/Icon.tsx';
import './LanguageList.css';

type Props = {
  chosen: LanguageTag;
  noteOn(tag: LanguageTag): string | undefined;
  onChoose(tag: LanguageTag): void;
};

/** Every language, by its own name. A choice closes the dialog that the list is in. */
export function LanguageList({ chosen, noteOn, onChoose }: Props): VNode {
  return (
    <form method="dialog" class="language-list">
      {LANGUAGE_TAGS.map((tag) => (
        <button
          key={tag}
          type="submit"
          aria-current={tag === chosen}
          autofocus={tag === chosen}
          onClick={() => onChoose(tag)}
        >
          <b lang={tag} translate={false}>
            {languageName(tag)}
          </b>{' '}
          <small>{noteOn(tag)}</small>
          <Icon shape={Check} />
        </button>
      ))}
    </form>
  );
}
