import type { VNode } from 'preact';
import { evaluate } from '../../../lib/guessing/evaluate.ts';
import { TileRow } from './TileRow.tsx';
import '../../shared/prose.css';
import './HowItWorks.css';

function Example({ label, secret, guess }: Record<'label' | 'secret' | 'guess', string>): VNode {
  return (
    <div class="example">
      <span>{label}</span>
      <TileRow word={guess} evaluations={evaluate(secret, guess)} />
    </div>
  );
}

export function HowItWorks(): VNode {
  return (
    <div class="prose">
      <p>
        Find the secret word in six guesses. Fill the row, then press Enter or Check. Each tile
        tells you about its letter:
      </p>
      <ul class="legend">
        <li>
          <span class="marked" data-state="correct" /> <b>Correct:</b> in the word, in this place
        </li>
        <li>
          <span class="marked" data-state="present" /> <b>Present:</b> in the word, elsewhere
        </li>
        <li>
          <span class="marked" data-state="absent" /> <b>Absent:</b> not in the word, or not again
        </li>
      </ul>
      <p>
        Any letters are a legal guess; a dashed row only warns that the dictionary does not know the
        word. Daily is one word a day, the same for everyone. Unlimited never runs out. In hard
        mode, every clue must be used in the guesses after it.
      </p>

      <h3>How letters are matched</h3>
      <p>Each letter of the secret can be claimed only once, so matching takes two passes.</p>
      <ol>
        <li>Letters in the right place are correct, and claim their copy.</li>
        <li>
          From left to right, each other letter is present if an unclaimed copy is left, and claims
          it. The rest are absent.
        </li>
      </ol>
      <Example label="Secret" secret="dolly" guess="dolly" />
      <Example label="Guess" secret="dolly" guess="buddy" />
      <p>
        Against DOLLY, the Y of BUDDY is correct. Its first D claims the only D there is, which
        leaves the second D absent.
      </p>

      <h3>How the grid is built</h3>
      <p>
        The board is a CSS grid of six <code>&lt;wordle-row&gt;</code> elements, and each row is a
        grid of five equal <code>&lt;wordle-tile&gt;</code> elements. Both are plain custom elements
        that only display: a row is given its letters as text and their results as an attribute.
        Only the secret and your guesses are saved, and the colours are worked out from them.
      </p>
    </div>
  );
}
