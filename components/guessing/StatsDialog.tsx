import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { canSwitchModes } from '../../lib/embed/config.ts';
import { outcomeOf, WORD_LENGTH } from '../../lib/guessing/game.ts';
import { readStats } from '../../lib/guessing/model/history.ts';
import type { Mode } from '../../lib/guessing/records/device.ts';
import type { GuessingKinds } from '../../lib/guessing/records/kinds.ts';
import type { GameHistory } from '../../lib/guessing/records/languages.ts';
import {
  averageGuesses,
  playedIn,
  type Stats,
  winRateOf,
} from '../../lib/guessing/records/stats.ts';
import { useApp } from '../app/context.ts';
import { useHistory } from '../app/hooks/use-records.ts';
import { BarChart } from '../ui/BarChart.tsx';
import { Line } from '../ui/controls.tsx';
import { Dialog, type DialogProps } from '../ui/Dialog.tsx';
import { Figures } from '../ui/Figures.tsx';
import { formatAverage, formatDuration } from '../ui/format.ts';
import { optionsOf, Segments } from '../ui/Segments.tsx';
import { useMessages } from '../ui/use-messages.ts';
import { MODES } from './BoardBar.tsx';
import { DailyHistory } from './DailyHistory.tsx';
import { useTitleIn } from './LanguageDialog.tsx';
import type { Playing } from './parts.ts';
import { lengthOptions } from './settings.tsx';
import { winBars } from './win-bars.ts';

type Props = Playing &
  DialogProps & {
    game: GameHistory;
    /** Another way to play Unlimited, which has stats of its own. */
    variant?: { name: string; kinds: GuessingKinds };
    /** The word lengths that Unlimited has stats for, and the one that its next game will have. */
    lengths?: readonly number[];
    usualLength?: number;
    /** What stands between the figures and the chart. */
    offer?: ComponentChildren;
    children?(stats: Stats, isVariant: boolean): ComponentChildren;
  };

export function StatsDialog(props: Props): VNode {
  const { play, game, variant, lengths = [], usualLength = WORD_LENGTH, onClose } = props;
  const t = useMessages('guessingStats');
  const common = useMessages('stats');
  const { modes } = useMessages('guessingBoard');
  const app = useApp();
  const title = useTitleIn(common.title, play);
  const [shown, show] = useState<Mode | 'variant'>(
    play.challenge.peek() ? 'daily' : play.variant.peek() ? 'variant' : play.mode.peek(),
  );
  const [length, setLength] = useState(
    play.slot.peek() === 'unlimited' ? play.length.peek() : usualLength,
  );
  const mode = shown === 'daily' ? shown : 'unlimited';
  const kinds = (shown === 'variant' && variant?.kinds) || play.kinds;
  const stats = readStats(app, game, kinds, useHistory(), mode, length);
  const isOnBoard =
    shown === play.place.slot.value && (mode === 'daily' || length === play.length.value);
  const last = isOnBoard ? play.game.value : undefined;
  const justWonIn = last && outcomeOf(last) === 'won' ? last.guesses.length : undefined;
  const average = averageGuesses(kinds, stats);
  const figures = {
    [common.played]: playedIn(stats),
    [t.winRate]: playedIn(stats)
      ? (winRateOf(stats) / 100).toLocaleString(app.messages.locale, { style: 'percent' })
      : '–',
    [common.streak]: stats.streak,
    [common.bestStreak]: stats.bestStreak,
    // An evasive tally counts its wins in bands.
    ...(!kinds.fields.isEvasive && {
      [t.average]: average ? formatAverage(average, app.messages.locale) : '–',
    }),
    [t.bestTime]: stats.bestSeconds ? formatDuration(stats.bestSeconds) : '–',
  };
  return (
    <Dialog title={title} hasTabs onClose={onClose}>
      {canSwitchModes(app.embed) && (
        <Segments<typeof shown>
          label={common.mode}
          options={[
            ...optionsOf(MODES, modes),
            ...(variant ? [['variant', variant.name] as const] : []),
          ]}
          value={shown}
          onChange={show}
        />
      )}
      {mode === 'unlimited' && lengths.length > 1 && (
        <Line name={t.length}>
          <Segments
            label={t.length}
            options={lengthOptions(lengths)}
            value={length}
            onChange={setLength}
          />
        </Line>
      )}
      <Figures figures={figures} />
      {props.offer}
      <h3>{t.chart}</h3>
      <BarChart bars={winBars(t, kinds, stats, justWonIn)} />
      {props.children?.(stats, shown === 'variant')}
      {mode === 'daily' && <DailyHistory play={play} />}
    </Dialog>
  );
}
