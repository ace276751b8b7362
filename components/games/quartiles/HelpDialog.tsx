import type { VNode } from 'preact';
import { BRAND } from '../../../lib/brand.ts';
import { EXPERT, RANK_SCORES } from '../../../lib/games/quartiles/rules/game.ts';
import { FULL_SET_POINTS } from '../../../lib/games/quartiles/rules/puzzle.ts';
import { languageMessages } from '../../../lib/messages/en/languages.ts';
import { quartilesHelpMessages } from '../../../lib/messages/en/quartiles/help.ts';
import { useApp } from '../../shared/context.ts';
import { Dialog, type DialogProps } from '../../shared/Dialog.tsx';
import { useMessages } from '../../shared/use-messages.ts';
import { WordList } from './WordList.tsx';
import '../../shared/prose.css';

export function HelpDialog({ onClose }: DialogProps): VNode {
  const t = useMessages(quartilesHelpMessages);
  const { onlyEnglish } = useMessages(languageMessages);
  const isTranslated = useApp().translation.tag.value !== 'en';
  return (
    <Dialog title={t.title} onClose={onClose}>
      <p>
        {isTranslated && `${onlyEnglish(BRAND.games.quartiles)} `}
        {t.goal}
      </p>
      <WordList
        words={['wonderfully', 'wonderful', 'fully', 'won']}
        tiles={['won', 'der', 'ful', 'ly']}
      />
      <div class="prose">
        <h3>{t.quartilesHeading}</h3>
        <p>{t.quartiles(FULL_SET_POINTS)}</p>
        <h3>{t.ranksHeading}</h3>
        <p>{t.ranks(RANK_SCORES.slice(0, EXPERT))}</p>
        <h3>{t.bonusHeading}</h3>
        <p>{t.bonus}</p>
        <h3>{t.keysHeading}</h3>
        <ul>
          <li>{t.typing}</li>
          <li>{t.keys}</li>
          <li>{t.dragging}</li>
        </ul>
      </div>
    </Dialog>
  );
}
