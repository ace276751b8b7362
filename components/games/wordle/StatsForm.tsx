import type { TargetedClipboardEvent, VNode } from 'preact';
import { createWordleImports } from '../../../lib/games/wordle/model/imports.ts';
import { SOURCES } from '../../../lib/games/wordle/records/imported-stats.ts';
import { WORDLE_HISTORY } from '../../../lib/games/wordle/records/stats.ts';
import { FIGURES, readStatsScreen } from '../../../lib/games/wordle/records/stats-screen.ts';
import { wordLanguageOf } from '../../../lib/guessing/model/word-language.ts';
import { noWins } from '../../../lib/guessing/records/wins.ts';
import type { Import } from '../../../lib/storage/backup/import.ts';
import { looksLikeJson } from '../../../lib/storage/backup/text.ts';
import { useApp } from '../../app/context.ts';
import { ImportForm } from '../../app/data/ImportForm.tsx';
import type { ImportInputProps } from '../../app/game-views.ts';

const GUESS_COUNTS = noWins().map((_, index) => index + 1);

/** Puts a stats screen's figures into the form, and says whether the text was one. */
function fill(form: HTMLFormElement, text: string): boolean {
  const screen = readStatsScreen(text);
  if (!screen) return false;
  const values = [
    ...FIGURES.map((name) => [name, screen[name]]),
    ...GUESS_COUNTS.map((count) => [`wins${count}`, screen.wins?.[count - 1] ?? '']),
  ];
  for (const [name = '', value] of values)
    Object.assign(form.elements.namedItem(name) ?? {}, { value });
  form.dispatchEvent(new Event('input'));
  return true;
}

/** The New York Times' stats screen, as a form. */
export function StatsForm({ offer, parse }: ImportInputProps): VNode {
  const app = useApp();
  const t = app.messages('wordleData');
  const language = wordLanguageOf(app, WORDLE_HISTORY);
  // The first is chosen at the start, and the Times has only English.
  const sources = language === 'en' ? SOURCES : SOURCES.toReversed();

  const read = (field: (name: string) => string): Import => ({
    foreign: createWordleImports(app.messages, () => language).readTyped(
      SOURCES.find((source) => source === field('source')) ?? 'other',
      {
        played: field('played'),
        winRate: field('winRate'),
        streak: field('streak'),
        bestStreak: field('bestStreak'),
        wins: GUESS_COUNTS.map((count) => field(`wins${count}`)),
      },
    ),
  });

  function onPaste(event: TargetedClipboardEvent<HTMLFormElement>): void {
    const text = event.clipboardData?.getData('text') ?? '';
    const isJson = looksLikeJson(text);
    if (isJson) offer(() => parse(text));
    if (isJson || fill(event.currentTarget, text)) event.preventDefault();
  }

  return (
    <ImportForm name="wordle" offer={offer} read={read} onPaste={onPaste}>
      <p>{t.copyFigures}</p>
      <div class="fields figures-row">
        {FIGURES.map((name, index) => (
          <label key={name}>
            {t.fields[name]}
            <input name={name} inputMode="decimal" autofocus={index === 0} />
          </label>
        ))}
      </div>
      <fieldset class="fields">
        <legend>{t.winsLegend}</legend>
        {GUESS_COUNTS.map((count) => (
          <label key={count}>
            {count}
            <input
              name={`wins${count}`}
              aria-label={t.winsIn({ guesses: count })}
              inputMode="numeric"
            />
          </label>
        ))}
      </fieldset>
      <label>
        {t.wherePlayed}
        <select name="source">
          {sources.map((source) => (
            <option key={source} value={source}>
              {t.sources[source]}
            </option>
          ))}
        </select>
      </label>
    </ImportForm>
  );
}
