import type { VNode } from 'preact';
import { gameInLanguage } from '../../../lib/daily/wording.ts';
import {
  createWordleImports,
  removeImportedStats,
} from '../../../lib/games/wordle/model/imports.ts';
import type { Source } from '../../../lib/games/wordle/records/imported-stats.ts';
import { SOURCES } from '../../../lib/games/wordle/records/imported-stats.ts';
import { kindsOf } from '../../../lib/games/wordle/records/kinds.ts';
import { readImportedStats, WORDLE_HISTORY } from '../../../lib/games/wordle/records/stats.ts';
import { wordLanguageOf } from '../../../lib/guessing/model/word-language.ts';
import { playedIn } from '../../../lib/guessing/records/stats.ts';
import type { LanguageTag } from '../../../lib/words/languages/tags.ts';
import { LANGUAGE_TAGS } from '../../../lib/words/languages/tags.ts';
import type { App } from '../../app/context.ts';
import { useApp } from '../../app/context.ts';
import type { GameData, Removal } from '../../app/game-views.ts';
import { useHistory } from '../../app/hooks/use-records.ts';
import { Line } from '../../ui/controls.tsx';
import { formatDay } from '../../ui/format.ts';
import { useMessages } from '../../ui/use-messages.ts';
import { StatsForm } from './StatsForm.tsx';
import { StreakArrival } from './StreakArrival.tsx';

type RowProps = { tag: LanguageTag; source: Source; onRemove(removal: Removal): void };

function ImportedRow({ tag, source, onRemove }: RowProps): VNode | undefined {
  const app = useApp();
  const t = useMessages('wordleData');
  const stats = readImportedStats(kindsOf(tag), useHistory(), source);
  if (!stats) return;
  const name =
    source === 'nyt' ? t.sources.nyt : gameInLanguage(app.messages, t.sources[source], tag);
  const remove = (): void =>
    onRemove({
      title: t.removeTitle,
      action: t.remove,
      warning: t.removeWarning,
      run: () => removeImportedStats(app, kindsOf(tag), source).then(() => t.removed),
    });
  const date = formatDay(stats.importedOn, app.messages.locale);
  return (
    <Line name={name} note={t.importedOn({ games: playedIn(stats), date })}>
      <button
        type="button"
        class="link"
        aria-label={t.removeNamed({ source: name })}
        onClick={remove}
      >
        {t.remove}
      </button>
    </Line>
  );
}

function ImportedRows({ onRemove }: Pick<RowProps, 'onRemove'>): VNode {
  const history = useHistory();
  return (
    <>
      {LANGUAGE_TAGS.flatMap((tag) =>
        SOURCES.filter((source) => kindsOf(tag).importedStats.read(history, source)).map(
          (source) => (
            <ImportedRow key={tag + source} tag={tag} source={source} onRemove={onRemove} />
          ),
        ),
      )}
    </>
  );
}

export const wordleData = (app: App): GameData => ({
  ...createWordleImports(app.messages, () => wordLanguageOf(app, WORDLE_HISTORY)),
  ImportedStats: ImportedRows,
  TypedInput: StatsForm,
  AfterForeign: StreakArrival,
});
