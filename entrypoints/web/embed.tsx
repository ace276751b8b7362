import { render } from 'preact';
import { EmbedPage } from '../../components/embed/EmbedPage.tsx';
import { embeddable } from '../../components/games/embed-forms.ts';
import { MessagesContext } from '../../components/ui/use-messages.ts';
import { BRAND } from '../../lib/brand.ts';
import { blankDesign } from '../../lib/embed/design.ts';
import { GAMES } from '../../lib/games/index.ts';
import { createEmbedPage } from '../../lib/models/embed-page.ts';
import { copy } from '../../lib/platform/clipboard.ts';
import { systemClock } from '../../lib/platform/clock.ts';
import { randomId } from '../../lib/random.ts';
import { loadPageText, visitorsTag } from './page-text.ts';
import { loadWidget, WIDGET_SCRIPT } from './widget-script.ts';

const games = embeddable(GAMES);
const newId = (): string => randomId(Math.random);

// The very file that the snippet names, so that the preview is what a site will get.
loadWidget();
const tag = visitorsTag();
const messages = await loadPageText(tag);
document.title = `${messages('embedPage').heading} · ${BRAND.product}`;
const page = createEmbedPage({
  storages: () => [sessionStorage, localStorage],
  clock: systemClock,
  forms: games.map(({ form }) => form),
  blank: () => ({
    ...blankDesign(newId(), games[0]?.form.tag ?? ''),
    fields: { language: tag },
  }),
});
// A page may stand open overnight. These come before any click or key that could copy a link.
for (const type of ['pointerdown', 'keydown', 'focus'])
  addEventListener(type, page.noticeNewDay, true);
for (const type of ['storage', 'pageshow', 'focus']) addEventListener(type, page.noticeOtherTabs);
render(
  <MessagesContext.Provider value={messages}>
    <EmbedPage
      games={games}
      page={page}
      addresses={{ script: WIDGET_SCRIPT, gamePage: new URL('game.html', location.href).href }}
      newId={newId}
      copy={copy}
    />
  </MessagesContext.Provider>,
  document.body,
);
