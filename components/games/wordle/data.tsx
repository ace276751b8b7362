import type { VNode } from 'preact';
import {
  createWordleImports,
  removeImportedStats,
} from '../../../lib/games/wordle/model/imports.ts';
import { SOURCES, type Source } from '../../../lib/games/wordle/records/imported-stats.ts';
import { readImportedStats } from '../../../lib/games/wordle/records/stats.ts';
import { playedIn } from '../../../lib/guessing/records/stats.ts';
import { type App, useApp } from '../../app/context.ts';
import type { GameData, Removal } from '../../app/game-views.ts';
import { useHistory } from '../../app/hooks/use-records.ts';
import { Line } from '../../ui/controls.tsx';
import { formatDay } from '../../ui/format.ts';
import { useMessages } from '../../ui/use-messages.ts';
import { StatsForm } from './StatsForm.tsx';
import { StreakArrival } from './StreakArrival.tsx';

function ImportedStatsRows({ onRemove }: { onRemove(removal: Removal): void }): VNode {
  const app = useApp();
  const t = useMessages('wordleData');
  const history = useHistory();
  const remove = (source: Source): void =>
    onRemove({
      title: t.removeTitle,
      action: t.remove,
      warning: t.removeWarning,
      run: () => removeImportedStats(app, source).then(() => t.removed),
    });
  return (
    <>
      {SOURCES.map((source) => {
        const stats = readImportedStats(history, source);
        const name = t.sources[source];
        return (
          stats && (
            <Line
              key={source}
              name={name}
              note={t.importedOn({
                games: playedIn(stats),
                date: formatDay(stats.importedOn, app.messages.locale),
              })}
            >
              <button
                type="button"
                class="link"
                aria-label={t.removeNamed({ source: name })}
                onClick={() => remove(source)}
              >
                {t.remove}
              </button>
            </Line>
          )
        );
      })}
    </>
  );
}

export const wordleData = ({ messages }: App): GameData => ({
  ...createWordleImports(messages),
  ImportedStats: ImportedStatsRows,
  TypedInput: StatsForm,
  AfterForeign: StreakArrival,
});
