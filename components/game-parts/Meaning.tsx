import type { ComponentChildren, VNode } from 'preact';
import { useCallback } from 'preact/hooks';
import type { Sense } from '../../lib/words/definitions.ts';
import { lookUpIn } from '../../lib/words/definitions.ts';
import { ENGLISH } from '../../lib/words/languages/english.ts';
import type { Language } from '../../lib/words/languages/language.ts';
import { useApp } from '../app/context.ts';
import { useLoaded } from '../app/hooks/use-loaded.ts';
import { useMessages } from '../ui/use-messages.ts';
import './Meaning.css';

type Props = {
  word: string;
  language?: Language;
  theme?: string;
  isBrief?: boolean;
  /** The word as it is to be shown, in place of its plain letters. */
  name?: VNode;
  /** What a brief meaning says if there is none. */
  children?: ComponentChildren;
};

/** A word's definition. A brief one has the first sense only. */
export function Meaning({
  word,
  language = ENGLISH,
  theme,
  isBrief,
  ...props
}: Props): ComponentChildren {
  const t = useMessages('meaning');
  const { tag } = language;
  const isForeign = useApp().translation.tag.value !== tag;
  const load = useCallback(
    // The player did not ask for a brief meaning, so one that fails to load is left out.
    (one: string) =>
      isBrief ? lookUpIn(tag, one, theme).catch(() => undefined) : lookUpIn(tag, one, theme),
    [tag, theme, isBrief],
  );
  const found = useLoaded(word, load);
  if (found === 'loading') return null;
  if (!found) return isBrief ? props.children : <span class="meaning">{t.none}</span>;
  const { base, senses } = found;
  const name = (base === word && props.name) || <b translate={false}>{language.display(base)}</b>;
  const gloss = isForeign && found.gloss && found.gloss !== word && (
    <span lang="en"> “{found.gloss}”</span>
  );
  const grammarOf = ({ part, gender }: Sense): string | undefined =>
    gender ? t.nouns[gender] : part && t.parts[part];
  const [first] = senses;
  if (isBrief) {
    return (
      <span class="meaning brief" title={first?.text}>
        {name}
        {gloss}
        {tag !== 'en' && first?.part && <i> ({grammarOf(first)})</i>}
        {t.colon} <span lang={tag}>{first?.text}</span>
      </span>
    );
  }
  return (
    <span class="meaning">
      {base !== word && <span>{t.formOf({ word: () => name })}</span>}
      {senses.map((sense) => (
        <span key={sense.text}>
          <i>{grammarOf(sense)}</i>
          {gloss && [gloss, t.colon]} <span lang={tag}>{sense.text}</span>
        </span>
      ))}
    </span>
  );
}
