import { type Design, type SnippetRules, storageKeyFor } from '../../lib/embed/design.ts';
import { type GameLinkProblem, type LinkedGame, readGameLink } from '../../lib/embed/game-link.ts';
import { designOf, type Markup } from '../../lib/embed/markup.ts';
import { OptionError } from '../../lib/embed/options.ts';
import { gameLinkProblemText } from '../../lib/embed/wording.ts';
import type { Messages } from '../../lib/messages/messages.ts';
import { markupIn } from './element-markup.ts';

/** The design in a snippet, a link or an iframe, or why it cannot be opened. */
export function designIn(
  text: string,
  forms: readonly SnippetRules[],
  spareId: string,
  messages: Messages,
): Design | string {
  const { notASnippet } = messages('embedPage');
  const game: (Markup & Partial<LinkedGame>) | GameLinkProblem =
    markupIn(
      text,
      forms.map(({ tag }) => tag),
    ) ?? readGameLink(text);
  if (typeof game === 'string')
    return game === 'not-a-link' ? notASnippet : gameLinkProblemText(messages, game);
  const form = forms.find(({ tag }) => tag === game.tag);
  if (!form) return messages('gameLink').problems.newer;
  try {
    const design = designOf(form, game, spareId);
    const { id, title = '' } = game;
    return id === undefined
      ? design
      : { ...design, id, title, others: { 'storage-key': storageKeyFor(id) } };
  } catch (error) {
    if (error instanceof OptionError) return error.message;
    throw error;
  }
}
