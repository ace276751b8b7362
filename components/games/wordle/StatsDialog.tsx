import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { Wordle } from '../../../lib/games/wordle/model/play.ts';
import { readStats } from '../../../lib/games/wordle/model/stats.ts';
import { playedIn } from '../../../lib/games/wordle/records/imported-stats.ts';
import { winRateOf } from '../../../lib/games/wordle/records/stats.ts';
import { outcomeOf } from '../../../lib/games/wordle/rules/game.ts';
import { languageName } from '../../../lib/languages/names.ts';
import { statsMessages } from '../../../lib/messages/en/stats.ts';
import { wordleBoardMessages } from '../../../lib/messages/en/wordle/board.ts';
import { wordleStatsMessages } from '../../../lib/messages/en/wordle/stats.ts';
import { canSwitchModes } from '../../../lib/widget/config.ts';
import { BarChart } from '../../shared/BarChart.tsx';
import { BringStreakButton } from '../../shared/BringStreakButton.tsx';
import { useApp } from '../../shared/context.ts';
import { Line } from '../../shared/controls.tsx';
import { Dialog, type DialogProps } from '../../shared/Dialog.tsx';
import { Figures } from '../../shared/Figures.tsx';
import { formatDuration } from '../../shared/format.ts';
import { optionsOf, Segments } from '../../shared/Segments.tsx';
import { useHistory } from '../../shared/use-history.ts';
import { useMessages } from '../../shared/use-messages.ts';
import { MODES } from './BoardBar.tsx';
import { Trend } from './coach/Trend.tsx';
import { lengthOptions } from './lengths.ts';

export function StatsDialog({ wordle, onClose }: DialogProps & { wordle: Wordle }): VNode {
  const t = useMessages(wordleStatsMessages);
  const common = useMessages(statsMessages);
  const { modes } = useMessages(wordleBoardMessages);
  const app = useApp();
  const { embed, host } = app;
  const { kinds, options } = wordle;
  const { tag } = wordle.language;
  const isEnglish = tag === 'en';
  const title =
    isEnglish || host.surface === 'widget'
      ? common.title
      : `${common.title} · ${languageName(tag)}`;
  const lengths = options.own?.lengths ?? (options.length ? [] : wordle.language.listedLengths);
  const [mode, setMode] = useState(wordle.mode.peek());
  const [length, setLength] = useState(
    (wordle.slot.peek() === 'unlimited' ? wordle.length : wordle.settings.length.current).peek(),
  );
  const history = useHistory();
  const stats = readStats(app, kinds, history, mode, length);
  // It stays once it has been used, since its dialog is inside it.
  const isOffered = useRef(false);
  isOffered.current ||=
    playedIn(readStats(app, kinds, history, 'daily')) === 0 &&
    host.surface !== 'widget' &&
    isEnglish;
  const game =
    mode === wordle.slot.value && (mode === 'daily' || length === wordle.length.value)
      ? wordle.game.value
      : undefined;
  const justWonIn = game && outcomeOf(game) === 'won' ? game.guesses.length : undefined;
  const figures = {
    [common.played]: playedIn(stats),
    [t.winRate]: playedIn(stats)
      ? (winRateOf(stats) / 100).toLocaleString(app.messages.locale, { style: 'percent' })
      : '–',
    [common.streak]: stats.streak,
    [common.bestStreak]: stats.bestStreak,
    [t.bestTime]: stats.bestSeconds ? formatDuration(stats.bestSeconds) : '–',
  };
  return (
    <Dialog title={title} onClose={onClose}>
      {canSwitchModes(embed) && (
        <Segments
          label={common.mode}
          options={optionsOf(MODES, modes)}
          value={mode}
          onChange={setMode}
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
      {isOffered.current && (
        <div class="setting-group offer">
          <Line name={t.playedElsewhere}>
            <BringStreakButton look="button" />
          </Line>
        </div>
      )}
      <h3>{t.chart}</h3>
      <BarChart
        bars={stats.wins.map((count, index) => ({
          label: String(index + 1),
          count,
          spoken: t.bar(count, index + 1),
          isCurrent: index + 1 === justWonIn,
        }))}
      />
      {stats.otherWins > 0 && <p class="fine-print">{t.notCharted(stats.otherWins)}</p>}
      <Trend tag={tag} />
    </Dialog>
  );
}
