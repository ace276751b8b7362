import { BRAND } from '../../../lib/brand.ts';
import { gamesOnPuzzle, keepSharedGames } from '../../../lib/models/shared-games.ts';
import { resultCode } from '../../../lib/sharing/result-code.ts';
import { siteOf, useApp } from '../context.ts';
import { useFlag, useOwnName } from './use-records.ts';

type ShareLines = {
  withStreak(text: string, streak: number): string;
  withSite(text: string): string;
  /** The same, with the game on the board in the link or as a code, where it can be. */
  withGame(text: string): string;
};

/** The lines around a shared result. */
export function useShareLines(): ShareLines {
  const { host, embed, messages, game, screen, recordStore } = useApp();
  const [hidesStreak] = useFlag('hidesStreak');
  const [isInWords] = useFlag('sharesInWords');
  const [addsCode] = useFlag('sharesGameCode');
  const [name] = useOwnName();
  const site = siteOf(host);
  const withSite = (text: string): string =>
    [embed.shareTitle, text, site].filter(Boolean).join('\n');

  function withGame(text: string): string {
    const [id, { puzzle = '', body = '' } = {}] = [
      game.peek()?.id,
      screen.peek()?.shareable?.peek(),
    ];
    const isAnswer = gamesOnPuzzle(recordStore, id ?? '', [puzzle]).length > 0;
    if (!id || !body || host.surface === 'widget' || !(site || addsCode || isAnswer))
      return withSite(text);
    keepSharedGames(recordStore, [{ game: id, puzzles: [puzzle], body, name: '', state: 'own' }]);
    const code = resultCode({ game: id, body, name });
    return `${text}\n${site ? `${site}#${code}` : messages('share').withGame({ code, product: BRAND.product })}`;
  }

  return {
    withGame,
    withStreak: (text, streak) =>
      streak > 1 && !hidesStreak
        ? `${text}\n${isInWords ? '' : '🔥 '}${messages('share').streak({ length: streak })}`
        : text,
    withSite,
  };
}
