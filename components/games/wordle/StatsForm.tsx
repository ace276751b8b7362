import type { TargetedClipboardEvent, VNode } from 'preact';
import { createWordleImports } from '../../../lib/games/wordle/model/imports.ts';
import { SOURCES } from '../../../lib/games/wordle/records/imported-stats.ts';
import { FIGURES, readStatsScreen } from '../../../lib/games/wordle/records/stats-screen.ts';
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
  const { messages } = useApp();
  const t = messages('wordleData');

  const read = (field: (name: string) => string): Import => ({
    foreign: createWordleImports(messages).readTyped(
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
          {SOURCES.map((source) => (
            <option key={source} value={source}>
              {t.sources[source]}
            </option>
          ))}
        </select>
      </label>
    </ImportForm>
  );
}
