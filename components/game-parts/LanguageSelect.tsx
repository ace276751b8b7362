import type { VNode } from 'preact';
import { useId } from 'preact/hooks';
import { LANGUAGE_TAGS, languageName } from '../../lib/words/languages/tags.ts';
import '../ui/controls.css';

type Props = {
  name: string;
  note?: string | false;
  /** The name of the choice of no language, if there is one. */
  unset?: string;
  value: string;
  onChange(tag: string): void;
};

/** A setting whose value is a language. */
export function LanguageSelect({ name, note, unset, value, onChange }: Props): VNode {
  const id = useId();
  return (
    <div class="setting">
      <label for={id}>{name}</label>
      <select id={id} value={value} onChange={(event) => onChange(event.currentTarget.value)}>
        {unset && <option value="">{unset}</option>}
        {LANGUAGE_TAGS.map((tag) => (
          <option key={tag} value={tag} lang={tag} translate={false}>
            {languageName(tag)}
          </option>
        ))}
      </select>
      {note && <small>{note}</small>}
    </div>
  );
}
