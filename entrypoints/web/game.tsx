import { render } from 'preact';
import { LinkedGamePage } from '../../components/embed/LinkedGamePage.tsx';
import { MessagesContext } from '../../components/ui/use-messages.ts';
import { BRAND } from '../../lib/brand.ts';
import { readGameLink } from '../../lib/embed/game-link.ts';
import { inEnglish } from '../../lib/messages/messages.ts';
import { loadPageText, visitorsTag } from './page-text.ts';
import { loadWidget } from './widget-script.ts';

const loading = loadWidget();

async function show(): Promise<void> {
  const isLoaded = await loading;
  const read = readGameLink(location.hash);
  const isKnown = typeof read === 'string' || customElements.get(read.tag);
  const game = isLoaded ? (isKnown ? read : 'newer') : 'not-loaded';
  const shown = typeof game === 'string' ? undefined : game;
  document.title = shown?.title || BRAND.product;
  document.documentElement.dataset.theme = shown?.attributes.theme;
  document.documentElement.lang = shown?.attributes.language ?? 'en';
  // A widget loads its own translation, so the page needs one only to say why there is no game.
  const messages = shown ? inEnglish : await loadPageText(visitorsTag());
  render(
    <MessagesContext.Provider value={messages}>
      <LinkedGamePage key={location.hash} game={game} takesFocus={parent === window} />
    </MessagesContext.Provider>,
    document.body,
  );
}

addEventListener('hashchange', show);
show();
