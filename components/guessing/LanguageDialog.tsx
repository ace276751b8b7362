import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { readStats } from '../../lib/guessing/model/history.ts';
import type { Play } from '../../lib/guessing/model/play.ts';
import { chooseWordLanguage } from '../../lib/guessing/model/word-language.ts';
import type { GameHistory } from '../../lib/guessing/records/languages.ts';
import type { LanguageTag } from '../../lib/words/languages/tags.ts';
import { languageName } from '../../lib/words/languages/tags.ts';
import { languageNameIn } from '../../lib/words/languages/wording.ts';
import { useApp } from '../app/context.ts';
import { useHistory } from '../app/hooks/use-records.ts';
import { LanguageList } from '../game-parts/LanguageList.tsx';
import type { DialogProps } from '../ui/Dialog.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { Report } from '../ui/Report.tsx';
import { useMessages } from '../ui/use-messages.ts';
import type { Playing } from './parts.ts';

type Props = Playing & DialogProps & { game: GameHistory };

export function LanguageDialog({ play, game, onClose }: Props): VNode {
  const t = useMessages('language');
  const app = useApp();
  const history = useHistory();
  const [missing, setMissing] = useState<LanguageTag>();

  /** On a site that is offline the words may not be there, and the game on the board must go on. */
  async function choose(tag: LanguageTag): Promise<boolean> {
    try {
      if (!app.host.isExtension)
        await (await app.game.peek()?.loadViews())?.prefetch?.(tag, app.wallClock.today.peek());
    } catch {
      setMissing(tag);
      return false;
    }
    chooseWordLanguage(app, game, tag, play.mode.peek());
    return true;
  }

  return (
    <Dialog title={t.wordsTitle} onClose={onClose}>
      <LanguageList
        chosen={play.language.tag}
        noteOn={(tag) => {
          const { streak } = readStats(app, game, game.kindsOf(tag), history, 'daily');
          return streak > 0 ? t.streak({ length: streak }) : undefined;
        }}
        onChoose={choose}
      />
      <Report text={missing && t.notLoaded({ language: languageNameIn(app.messages, missing) })} />
      <p class="fine-print">{t.ownStreaks}</p>
    </Dialog>
  );
}

/** A dialog's title with the language that it is about. A widget has only one. */
export function useTitleIn(title: string, { language }: Play): string {
  return useApp().host.surface === 'widget' ? title : `${title} · ${languageName(language.tag)}`;
}
