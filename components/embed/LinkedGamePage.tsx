import { gameLinkProblemText } from '../../lib/embed/wording.ts';
import { useAllMessages, useMessages } from '../ui/use-messages.ts';
import '../ui/tokens.css';
import '../ui/base.css';
import '../app/page.css';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { BRAND } from '../../lib/brand.ts';
import type { GameLinkProblem, LinkedGame } from '../../lib/embed/game-link.ts';
import { applyMarkup } from './element-markup.ts';
import './LinkedGamePage.css';

type Props<Game> = { game: Game; takesFocus: boolean };

function Stage({ game, takesFocus }: Props<LinkedGame>): VNode {
  const stage = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (!stage.current) return;
    const element = stage.current.ownerDocument.createElement(game.tag);
    applyMarkup(element, {
      ...game,
      attributes: {
        ...game.attributes,
        'storage-key': `link:${game.id}`,
        'share-title': game.title,
        'hand-in': '',
      },
    });
    stage.current.replaceChildren(element);
    if (takesFocus) element.focus({ focusVisible: false });
  }, [game, takesFocus]);
  return <div ref={stage} />;
}

/** A game from a link, or why there is none. */
export function LinkedGamePage({
  game,
  takesFocus,
}: Props<LinkedGame | GameLinkProblem | 'not-loaded'>): VNode {
  const messages = useAllMessages();
  const t = useMessages('gameLink');
  if (typeof game === 'string') {
    return (
      <main class="tilebreak linked-game refused">
        <h1>{BRAND.product}</h1>
        <p role="alert">
          {game === 'not-loaded' ? t.notLoaded : gameLinkProblemText(messages, game)}
        </p>
        <a href="./">{t.playOurs}</a>
      </main>
    );
  }
  return (
    <main class="tilebreak linked-game">
      <h1 class={game.title ? undefined : 'spoken'} dir="auto">
        {game.title || BRAND.product}
      </h1>
      <Stage game={game} takesFocus={takesFocus} />
    </main>
  );
}
