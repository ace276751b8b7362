import type { VNode } from 'preact';
import { asHint, define } from '../../lib/words/definitions.ts';
import { useLoaded } from './use-loaded.ts';
import './Meaning.css';

const NONE = 'The dictionary has no meaning for this word.';

/** A word's definition. A brief one has the first sense only, and says nothing if there is none. */
export function Meaning({ word, isBrief }: { word: string; isBrief?: boolean }): VNode | null {
  const found = useLoaded(word, define);
  if (found === 'loading') return null;
  if (!found) return isBrief ? null : <span class="meaning">{NONE}</span>;
  const { base, senses } = found;
  const name = <b translate={false}>{base.toUpperCase()}</b>;
  if (isBrief) {
    return (
      <span class="meaning brief" title={senses[0]?.text}>
        {name}: {senses[0]?.text}
      </span>
    );
  }
  return (
    <span class="meaning">
      {base !== word && <span>A form of {name}.</span>}
      {senses.map(({ part, text }) => (
        <span key={text}>
          <i>{part}</i> {text}
        </span>
      ))}
    </span>
  );
}

/** A meaning with the word itself left out. */
export function HintMeaning({ word }: { word: string }): VNode | null {
  const found = useLoaded(word, define);
  if (found === 'loading') return null;
  return <>{found ? `“${asHint(word, found)}”` : NONE}</>;
}
