import { useMemo, useState } from 'preact/hooks';
import type { Design } from '../../lib/embed/design.ts';
import type { Markup } from '../../lib/embed/markup.ts';
import { ClassResults } from '../friends/ClassResults.tsx';
import { useSettled } from './use-settled.ts';
import '../ui/tokens.css';
import '../ui/base.css';
import '../ui/form.css';
import '../app/page.css';
import type { VNode } from 'preact';
import { BRAND } from '../../lib/brand.ts';
import type { Day } from '../../lib/calendar/day.ts';
import { markupOf } from '../../lib/embed/markup.ts';
import type { EmbedPageModel } from '../../lib/models/embed-page.ts';
import type { EmbeddableGame } from '../games/embed-forms.ts';
import { useMessages } from '../ui/use-messages.ts';
import { DesignForm } from './DesignForm.tsx';
import { OtherForms } from './OtherForms.tsx';
import { Preview } from './Preview.tsx';
import { type Addresses, Publishing } from './Publishing.tsx';
import { type FormProps, PuzzleForm } from './PuzzleForm.tsx';
import './EmbedPage.css';

type Props = {
  games: readonly EmbeddableGame[];
  page: EmbedPageModel;
  addresses: Addresses;
  newId(): string;
  copy(text: string): Promise<void>;
};

/** With more rows than this, making the link and the preview at every key would slow typing. */
const LONG_LIST = 300;

/** The element, unless the design has a fault, and its first day if that is still to come. */
function outputOf(
  game: EmbeddableGame | undefined,
  design: Design,
  today: Day,
): { markup?: Markup; early?: Markup } {
  if (!game || game.form.isFaulty(design, today)) return {};
  const early = game.form.previewOf?.(design, today);
  return {
    markup: markupOf(game.form, design, today),
    early: early && markupOf(game.form, early, today),
  };
}

/** Where a teacher or a site's owner sets up a game, plays it, and takes its link or HTML. */
export function EmbedPage({ games, page, addresses, newId, copy }: Props): VNode | null {
  const t = useMessages('embedPage');
  const { design } = page.form.value;
  const { change } = page;
  const today = page.today.value;
  const gameOf = ({ tag }: Design): EmbeddableGame | undefined =>
    games.find(({ form }) => form.tag === tag) ?? games[0];
  const settled = useSettled(design, (design.table?.rows.length ?? 0) > LONG_LIST);
  const { markup, early } = useMemo(
    () => outputOf(gameOf(settled), settled, today),
    [settled, today],
  );
  const [codes, setCodes] = useState('');
  const game = gameOf(design);
  if (!game) return null;

  const { form } = game;
  const formProps: FormProps = {
    form,
    design,
    today,
    change,
    earlierTables: page.earlierTables,
    setFields: (fields) => change({ fields: { ...page.form.peek().design.fields, ...fields } }),
  };

  return (
    <main class="tilebreak playground">
      <header>
        <a href="./">{BRAND.product}</a>
        <h1>{t.heading}</h1>
        <p>{t.lead}</p>
        <OtherForms page={page} games={games} newId={newId} />
        <details class="kept-designs">
          <summary>{t.classResults}</summary>
          <ClassResults text={codes} onChange={setCodes} />
        </details>
      </header>
      <h2 class="spoken">{t.options}</h2>
      <PuzzleForm games={games} {...formProps} />
      <div>
        <Publishing
          design={design}
          gameName={game.name}
          markup={markup}
          addresses={addresses}
          change={change}
          copy={copy}
          onCopy={page.handOut}
        />
        <DesignForm {...formProps} />
      </div>
      <section class="trial">
        <h3>{t.preview}</h3>
        {markup ? <Preview markup={early ?? markup} /> : <p class="preview">{t.noPreview}</p>}
        {early && <p class="aside">{t.previewIsEarly}</p>}
      </section>
    </main>
  );
}
