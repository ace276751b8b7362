import type { VNode } from 'preact';
import { type GameHistory, readStats } from '../../lib/guessing/model/history.ts';
import { switchWordLanguage } from '../../lib/guessing/model/word-language.ts';
import { useApp } from '../app/context.ts';
import { useHistory } from '../app/hooks/use-records.ts';
import { LanguageList } from '../game-parts/LanguageList.tsx';
import { Dialog, type DialogProps } from '../ui/Dialog.tsx';
import { useMessages } from '../ui/use-messages.ts';
import type { Playing } from './parts.ts';

type Props = Playing & DialogProps & { game: GameHistory };

export function LanguageDialog({ play, game, onClose }: Props): VNode {
  const t = useMessages('language');
  const app = useApp();
  const history = useHistory();
  return (
    <Dialog title={t.wordsTitle} onClose={onClose}>
      <LanguageList
        chosen={play.language.tag}
        noteOn={(tag) => {
          const { streak } = readStats(app, game, game.kindsOf(tag), history, 'daily');
          return streak > 0 ? t.streak({ length: streak }) : undefined;
        }}
        onChoose={(tag) => switchWordLanguage(app, tag, game.kindsOf(tag), play.mode.peek())}
      />
      <p class="fine-print">{t.ownStreaks}</p>
    </Dialog>
  );
}
