import '../shared/tokens.css';
import '../shared/base.css';
import '../app/page.css';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { BRAND } from '../../lib/brand.ts';
import { clueProblemOf, type Design, markupOf, snippetOf } from '../../lib/widget/snippet.ts';
import { DesignForm } from './DesignForm.tsx';
import { Preview } from './Preview.tsx';
import { Snippet } from './Snippet.tsx';
import './Playground.css';

const FIRST_DESIGN: Design = {
  game: 'wordle',
  puzzle: 'ours',
  secret: 'orbit',
  clue: '',
  list: 'comet orbit lunar solar pluto venus',
  board: 'butterfly dragonfly grasshopper caterpillar centipede',
  start: '',
  mode: '',
  length: '',
  theme: '',
  isHard: false,
  isSaved: true,
  colours: {},
};

type Props = { script: string; copy(text: string): Promise<void> };

/** Where a site's owner sets a widget's options, plays it, and copies its HTML. */
export function Playground({ script, copy }: Props): VNode {
  const [design, setDesign] = useState(FIRST_DESIGN);
  const [problem, setProblem] = useState('');
  const markup = markupOf(design);
  return (
    <main class="tilebreak playground">
      <header>
        <a href="./">{BRAND.product}</a>
        <h1>Put a word game on your site</h1>
        <p>Choose the options, try the game, and paste two lines into your page.</p>
      </header>
      <DesignForm design={design} change={(news) => setDesign((last) => ({ ...last, ...news }))} />
      <div class="outcome">
        <Preview markup={markup} onProblem={setProblem} />
        <Snippet
          text={problem || clueProblemOf(design) ? '' : snippetOf(markup, script)}
          copy={copy}
        />
      </div>
    </main>
  );
}
