import { Check } from 'lucide';
import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { LANGUAGE_TAGS, type LanguageTag, languageName } from '../../lib/words/languages/tags.ts';
import { Icon } from '../ui/Icon.tsx';
import './LanguageList.css';

type Props = {
  chosen: LanguageTag;
  noteOn(tag: LanguageTag): string | undefined;
  /** Resolves to whether the language could be chosen. */
  onChoose(tag: LanguageTag): Promise<boolean>;
};

/** Every language, by its own name. A choice closes the dialog that the list is in. */
export function LanguageList({ chosen, noteOn, onChoose }: Props): VNode {
  const list = useRef<HTMLDivElement>(null);

  async function choose(tag: LanguageTag): Promise<void> {
    if (await onChoose(tag)) list.current?.closest('dialog')?.close();
  }

  return (
    <div ref={list} class="language-list">
      {LANGUAGE_TAGS.map((tag) => (
        <button
          key={tag}
          type="button"
          aria-current={tag === chosen}
          autofocus={tag === chosen}
          onClick={() => choose(tag)}
        >
          <b lang={tag} translate={false}>
            {languageName(tag)}
          </b>{' '}
          <small>{noteOn(tag)}</small>
          <Icon shape={Check} />
        </button>
      ))}
    </div>
  );
}
