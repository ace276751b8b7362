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
  today(): Day;
  newId(): string;
  copy(text: string): Promise<void>;
};

/** Where a teacher or a site's owner sets up a game, plays it, and takes its link or HTML. */
export function EmbedPage({ games, page, addresses, newId, copy, ...props }: Props): VNode | null {
  const t = useMessages('embedPage');
  const { design } = page.form.value;
  const { change } = page;
  const game = games.find(({ form }) => form.tag === design.tag) ?? games[0];
  if (!game) return null;

  const [{ form }, today] = [game, props.today()];
  const formProps: FormProps = {
    form,
    design,
    today,
    change,
    setFields: (fields) => change({ fields: { ...page.form.peek().design.fields, ...fields } }),
  };
  const markup = form.isFaulty(design, today) ? undefined : markupOf(form, design, today);
  const early = markup && form.previewOf?.(design, today);

  return (
    <main class="tilebreak playground">
      <header>
        <a href="./">{BRAND.product}</a>
        <h1>{t.heading}</h1>
        <p>{t.lead}</p>
        <OtherForms page={page} games={games} newId={newId} />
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
        {markup ? (
          <Preview markup={early ? markupOf(form, early, today) : markup} />
        ) : (
          <p class="preview">{t.noPreview}</p>
        )}
        {early && <p class="aside">{t.previewIsEarly}</p>}
      </section>
    </main>
  );
}
