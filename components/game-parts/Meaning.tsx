import type { VNode } from 'preact';
import { useCallback } from 'preact/hooks';
import { lookUp } from '../../lib/words/definitions.ts';
import { ENGLISH } from '../../lib/words/languages/english.ts';
import { useLoaded } from '../app/hooks/use-loaded.ts';
import { useMessages } from '../ui/use-messages.ts';
import './Meaning.css';

type Props = { word: string; theme?: string; isBrief?: boolean };

/** A word's definition. A brief one has the first sense only, and says nothing if there is none. */
export function Meaning({ word, theme, isBrief }: Props): VNode | null {
  const t = useMessages('meaning');
  const load = useCallback(
    // The player did not ask for a brief meaning, so one that fails to load is left out.
    (one: string) => (isBrief ? lookUp(one, theme).catch(() => undefined) : lookUp(one, theme)),
    [theme, isBrief],
  );
  const found = useLoaded(word, load);
  if (found === 'loading') return null;
  if (!found) return isBrief ? null : <span class="meaning">{t.none}</span>;
  const { base, senses } = found;
  const name = <b translate={false}>{ENGLISH.display(base)}</b>;
  if (isBrief) {
    return (
      <span class="meaning brief" lang="en" title={senses[0]?.text}>
        {name}: {senses[0]?.text}
      </span>
    );
  }
  return (
    <span class="meaning">
      {base !== word && <span>{t.formOf({ word: () => name })}</span>}
      {senses.map(({ part, text }) => (
        <span key={text}>
          <i>{part && t.parts[part]}</i> <span lang="en">{text}</span>
        </span>
      ))}
    </span>
  );
}
