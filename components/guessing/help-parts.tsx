import type { VNode } from 'preact';
import { evaluate } from '../../lib/guessing/evaluate.ts';
import { EXAMPLES } from '../../lib/guessing/examples.ts';
import { EVALUATIONS } from '../../lib/tiles.ts';
import { useMessages } from '../ui/use-messages.ts';
import type { Playing } from './parts.ts';
import { TileRow } from './TileRow.tsx';
import './help-parts.css';
/** A row with all three colours, in the language of the words, and what each of them says. */
export function Legend({ play }: Playing): VNode {
  const { legend } = useMessages('guessingHelp');
  const { secret, mixed } = EXAMPLES[play.language.tag];
  return (
    <>
      <div class="example" lang={play.language.tag}>
        <TileRow word={mixed} evaluations={evaluate(secret, mixed)} />
      </div>
      <ul class="legend">
        {EVALUATIONS.map((state) => (
          <li key={state}>
            <span class="marked" data-state={state} /> <b>{legend[state].name}</b>{' '}
            {legend[state].meaning}
          </li>
        ))}
      </ul>
    </>
  );
}

/** Which guesses are taken, and how the language's letters are typed. */
export function TypingHelp({ play }: Playing): VNode {
  const t = useMessages('guessingHelp');
  const { realWords, realWordsNote } = useMessages('guessingSettings');
  return (
    <>
      <h3>{t.lettersHeading}</h3>
      <p>{t.letters[play.language.tag]}</p>
      {play.hasDictionary.value &&
        (play.settings.realWordsOnly.current.value ? (
          <p>
            <b>{realWords}.</b> {realWordsNote}
          </p>
        ) : (
          <p>{t.anyLetters}</p>
        ))}
      <p>{t.byEar}</p>
    </>
  );
}
