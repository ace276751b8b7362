import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import type { Wordle } from '../../../lib/games/wordle/model/play.ts';
import { EVASIVE_KINDS } from '../../../lib/games/wordle/records/kinds.ts';
import { WORDLE_HISTORY } from '../../../lib/games/wordle/records/stats.ts';
import { readStats } from '../../../lib/guessing/model/history.ts';
import { playedIn } from '../../../lib/guessing/records/stats.ts';
import { useApp } from '../../app/context.ts';
import { BringStreakButton } from '../../app/data/BringStreakButton.tsx';
import { useHistory } from '../../app/hooks/use-records.ts';
import { LanguageDialog } from '../../guessing/LanguageDialog.tsx';
import type { Playing } from '../../guessing/parts.ts';
import { StatsDialog } from '../../guessing/StatsDialog.tsx';
import { Line } from '../../ui/controls.tsx';
import type { DialogProps } from '../../ui/Dialog.tsx';
import { useMessages } from '../../ui/use-messages.ts';
import { Trend } from './coach/Trend.tsx';

type Props = Playing<Wordle> & DialogProps;

export const WordleLanguages = (props: Props): VNode => (
  <LanguageDialog {...props} game={WORDLE_HISTORY} />
);

export function WordleStats({ play, onClose }: Props): VNode {
  const t = useMessages('wordleStats');
  const app = useApp();
  const { options, language, settings } = play;
  const history = useHistory();
  // The offer to import a streak stays once shown, or a successful import would close its own dialog.
  const isOffered = useRef(false);
  isOffered.current ||=
    playedIn(readStats(app, WORDLE_HISTORY, play.kinds, history, 'daily')) === 0 &&
    app.host.surface !== 'widget';
  const kinds = app.host.surface !== 'widget' && EVASIVE_KINDS.get(play.kinds);
  // Evasive stats are shown only to a player who has tried that mode.
  const hasEvasive =
    kinds && (settings.evasive.current.value || kinds.tallies.ids(history).length > 0);
  const { evasive } = useMessages('guessingBoard');
  return (
    <StatsDialog
      variant={hasEvasive ? { name: evasive, kinds } : undefined}
      play={play}
      game={WORDLE_HISTORY}
      lengths={options.own?.lengths ?? (options.length ? [] : language.listedLengths)}
      usualLength={settings.length.current.peek()}
      offer={
        isOffered.current && (
          <div class="setting-group offer">
            <Line name={t.playedElsewhere}>
              <BringStreakButton look="button" />
            </Line>
          </div>
        )
      }
      onClose={onClose}
    >
      {({ otherWins }, isEvasive) => (
        <>
          {otherWins > 0 && <p class="fine-print">{t.notCharted({ wins: otherWins })}</p>}
          {!isEvasive && <Trend tag={language.tag} />}
        </>
      )}
    </StatsDialog>
  );
}
