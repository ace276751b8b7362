import type { VNode } from 'preact';
import { BRAND } from '../../../lib/brand.ts';
import { EXPERT, RANK_SCORES } from '../../../lib/games/quartiles/rules/game.ts';
import { FULL_SET_POINTS } from '../../../lib/games/quartiles/rules/puzzle.ts';
import { rankName } from '../../../lib/games/quartiles/wording.ts';
import { useApp } from '../../app/context.ts';
import { Dialog, type DialogProps } from '../../ui/Dialog.tsx';
import { useAllMessages, useMessages } from '../../ui/use-messages.ts';
import { WordList } from './WordList.tsx';
import '../../ui/prose.css';

export function HelpDialog({ onClose }: DialogProps): VNode {
  const messages = useAllMessages();
  const t = useMessages('quartilesHelp');
  const { onlyEnglish } = useMessages('language');
  const isTranslated = useApp().translation.tag.value !== 'en';
  const ranks = RANK_SCORES.slice(0, EXPERT).map(
    (score, index) => `${rankName(messages, index + 1)} ${score}`,
  );
  return (
    <Dialog title={t.title} onClose={onClose}>
      <p>
        {isTranslated && `${onlyEnglish({ game: BRAND.games.quartiles })} `}
        {t.goal}
      </p>
      <WordList
        words={['wonderfully', 'wonderful', 'fully', 'won']}
        tiles={['won', 'der', 'ful', 'ly']}
      />
      <div class="prose">
        <h3>{t.quartilesHeading}</h3>
        <p>{t.quartiles({ points: FULL_SET_POINTS })}</p>
        <h3>{t.ranksHeading}</h3>
        <p>{t.ranks({ ranks: messages.list(ranks) })}</p>
        <h3>{t.bonusHeading}</h3>
        <p>{t.bonus}</p>
        <h3>{t.keysHeading}</h3>
        <ul>
          <li>{t.typing}</li>
          <li>{t.keys}</li>
          <li>{t.dragging}</li>
          <li>{t.byEar}</li>
        </ul>
      </div>
    </Dialog>
  );
}
