import { embedPageMessages } from '../../lib/messages/en/embed-page.ts';
import type { EmbeddableGame } from '../games/embed-forms.ts';
import { useMessages } from '../shared/use-messages.ts';
import '../shared/tokens.css';
import '../shared/base.css';
import '../app/page.css';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { BRAND } from '../../lib/brand.ts';
import { type Design, markupOf, snippetOf } from '../../lib/widget/snippet.ts';
import { DesignForm } from './DesignForm.tsx';
import { Preview } from './Preview.tsx';
import { Snippet } from './Snippet.tsx';
import './Playground.css';

const firstDesign = (games: readonly EmbeddableGame[]): Design => ({
  puzzle: 'ours',
  fields: Object.assign({}, ...games.map(({ form }) => form.firstFields)),
  mode: '',
  theme: '',
  isSaved: true,
  colours: {},
});

type Props = {
  games: readonly EmbeddableGame[];
  script: string;
  copy(text: string): Promise<void>;
};

/** Where a site's owner sets a widget's options, plays it, and copies its HTML. */
export function Playground({ games, script, copy }: Props): VNode | null {
  const t = useMessages(embedPageMessages);
  const [game, setGame] = useState(games[0]);
  const [design, setDesign] = useState(() => firstDesign(games));
  const [problem, setProblem] = useState('');
  if (!game) return null;

  const change = (news: Partial<Design>): void => setDesign((last) => ({ ...last, ...news }));
  function chooseGame(chosen: EmbeddableGame): void {
    setGame(chosen);
    change({ puzzle: 'ours', colours: {} });
  }

  const markup = markupOf(game.form, design);
  return (
    <main class="tilebreak playground">
      <header>
        <a href="./">{BRAND.product}</a>
        <h1>{t.heading}</h1>
        <p>{t.lead}</p>
      </header>
      <DesignForm
        games={games}
        game={game}
        design={design}
        onChooseGame={chooseGame}
        change={change}
      />
      <div class="outcome">
        <Preview markup={markup} onProblem={setProblem} />
        <Snippet
          text={problem || game.form.isFaulty?.(design) ? '' : snippetOf(markup, script)}
          copy={copy}
        />
      </div>
    </main>
  );
}
