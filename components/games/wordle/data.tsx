import type { VNode } from 'preact';
import type { Import } from '../../../lib/backup/import.ts';
import {
  createWordleImports,
  removeImportedStats,
} from '../../../lib/games/wordle/model/imports.ts';
import { noWins } from '../../../lib/games/wordle/records/fields.ts';
import { TYPED_FIELDS } from '../../../lib/games/wordle/records/foreign.ts';
import type { Source } from '../../../lib/games/wordle/records/imported-stats.ts';
import {
  playedIn,
  readImportedStats,
  SOURCES,
} from '../../../lib/games/wordle/records/imported-stats.ts';
import { wordleDataMessages } from '../../../lib/messages/en/wordle/data.ts';
import type { App } from '../../shared/context.ts';
import { useApp } from '../../shared/context.ts';
import { Line } from '../../shared/controls.tsx';
import { formatDay } from '../../shared/format.ts';
import type { GameData, OfferImport, Removal } from '../../shared/game-views.ts';
import { ImportForm } from '../../shared/ImportForm.tsx';
import { useHistory } from '../../shared/use-history.ts';
import { useMessages } from '../../shared/use-messages.ts';

function ImportedStatsRows({ onRemove }: { onRemove(removal: Removal): void }): VNode {
  const app = useApp();
  const t = useMessages(wordleDataMessages);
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
              note={t.importedOn(playedIn(stats), formatDay(stats.importedOn))}
            >
              <button
                type="button"
                class="link"
                aria-label={t.removeNamed(name)}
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

const GUESS_COUNTS = noWins().map((_, index) => index + 1);

function TypedInput({ offer }: { offer: OfferImport }): VNode {
  const { messages } = useApp();
  const t = messages(wordleDataMessages);

  const read = (field: (name: string) => string): Import => ({
    foreign: createWordleImports(messages).readTyped({
      source: SOURCES.find((source) => source === field('source')) ?? 'other',
      played: field('played'),
      won: field('won'),
      streak: field('streak'),
      bestStreak: field('bestStreak'),
      wins: GUESS_COUNTS.map((count) => field(`wins${count}`)),
    }),
  });

  return (
    <ImportForm name="wordle" offer={offer} read={read}>
      <label>
        {t.wherePlayed}
        <select name="source">
          {SOURCES.map((source) => (
            <option key={source} value={source}>
              {t.sources[source]}
            </option>
          ))}
        </select>
      </label>
      <div class="fields">
        {TYPED_FIELDS.map((name) => (
          <label key={name}>
            {t.fields[name]}
            <input name={name} inputMode="numeric" />
          </label>
        ))}
      </div>
      <fieldset class="fields">
        <legend>{t.winsLegend}</legend>
        {GUESS_COUNTS.map((count) => (
          <label key={count}>
            {count}
            <input name={`wins${count}`} aria-label={t.winsIn(count)} inputMode="numeric" />
          </label>
        ))}
      </fieldset>
    </ImportForm>
  );
}

export const wordleData = ({ messages }: App): GameData => ({
  ...createWordleImports(messages),
  ImportedStats: ImportedStatsRows,
  TypedInput,
});
