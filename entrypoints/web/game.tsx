import { render } from 'preact';
import { LinkedGamePage } from '../../components/embed/LinkedGamePage.tsx';
import { MessagesContext } from '../../components/ui/use-messages.ts';
import { BRAND } from '../../lib/brand.ts';
import { readGameLink } from '../../lib/embed/game-link.ts';
import { inEnglish } from '../../lib/messages/messages.ts';
import { LINK_FILES } from '../../lib/offline.ts';
import { closeDialogsOnBack } from '../../lib/platform/back-button.ts';
import { newerLinkThan } from '../../lib/platform/newest-link.ts';
import { saveForOffline } from '../../lib/platform/offline.ts';
import { loadPageText, visitorsTag } from './page-text.ts';
import { loadWidget } from './widget-script.ts';

const loading = loadWidget();

let stopClosingDialogs: (() => void) | undefined;
let saving: AbortController | undefined;

/** Has the site's service worker keep what a link needs, so that it plays offline from now on. */
function keepOffline(language: string): void {
  saving?.abort();
  saving = new AbortController();
  if (import.meta.env.PROD) saveForOffline([LINK_FILES, language], () => {}, saving.signal);
}

async function show(): Promise<void> {
  const isLoaded = await loading;
  const asked = readGameLink(location.hash);
  const newer = typeof asked !== 'string' && newerLinkThan(asked, location.hash, Date.now());
  // A bookmark of last week's link then plays this week's list.
  if (newer) history.replaceState(null, '', newer);
  const read = newer ? readGameLink(newer) : asked;
  // A shared result ends with this.
  document
    .querySelector('link[rel=canonical]')
    ?.setAttribute('href', location.pathname + location.hash);
  const isKnown = typeof read === 'string' || customElements.get(read.tag);
  const game = isLoaded ? (isKnown ? read : 'newer') : 'not-loaded';
  const shown = typeof game === 'string' ? undefined : game;
  document.title = shown?.title || BRAND.product;
  document.documentElement.dataset.theme = shown?.attributes.theme;
  document.documentElement.lang = shown?.attributes.language ?? 'en';
  // A widget loads its own translation, so the page needs one only to say why there is no game.
  const messages = shown ? inEnglish : await loadPageText(visitorsTag());
  if (shown && parent === window) keepOffline(shown.attributes.language ?? 'en');
  render(
    <MessagesContext.Provider value={messages}>
      <LinkedGamePage key={location.hash} game={game} takesFocus={parent === window} />
    </MessagesContext.Provider>,
    document.body,
  );
  stopClosingDialogs?.();
  const widget = shown && parent === window && document.querySelector(shown.tag)?.shadowRoot;
  stopClosingDialogs = widget ? closeDialogsOnBack(widget) : undefined;
}

addEventListener('hashchange', show);
show();
