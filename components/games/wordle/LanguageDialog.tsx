import type { VNode } from 'preact';
import type { Wordle } from '../../../lib/games/wordle/model/play.ts';
import { readStats } from '../../../lib/games/wordle/model/stats.ts';
import { switchWordLanguage } from '../../../lib/games/wordle/model/word-language.ts';
import { kindsOf } from '../../../lib/games/wordle/records/kinds.ts';
import { languageMessages } from '../../../lib/messages/en/languages.ts';
import { useApp } from '../../shared/context.ts';
import { Dialog, type DialogProps } from '../../shared/Dialog.tsx';
import { LanguageList } from '../../shared/LanguageList.tsx';
import { useHistory } from '../../shared/use-history.ts';
import { useMessages } from '../../shared/use-messages.ts';

export function LanguageDialog({ wordle, onClose }: DialogProps & { wordle: Wordle }): VNode {
  const t = useMessages(languageMessages);
  const app = useApp();
  const history = useHistory();
  return (
    <Dialog title={t.wordsTitle} onClose={onClose}>
      <LanguageList
        chosen={wordle.language.tag}
        noteOn={(tag) => {
          const { streak } = readStats(app, kindsOf(tag), history, 'daily');
          return streak > 0 ? t.streak(streak) : undefined;
        }}
        onChoose={(tag) => switchWordLanguage(app, tag, wordle.mode.peek())}
      />
      <p class="fine-print">{t.ownStreaks}</p>
    </Dialog>
  );
}
