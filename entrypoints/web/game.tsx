import { render } from 'preact';
import { LinkedGamePage } from '../../components/playground/LinkedGamePage.tsx';
import { BRAND } from '../../lib/brand.ts';
import { readGameLink } from '../../lib/widget/game-link.ts';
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
  render(
    <LinkedGamePage key={location.hash} game={game} takesFocus={parent === window} />,
    document.body,
  );
}

addEventListener('hashchange', show);
show();
