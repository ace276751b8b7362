import { expect, test } from 'vitest';
import { readStatsScreen } from '../../../../lib/games/wordle/records/stats-screen.ts';
import { parseTyped } from '../../../../lib/games/wordle/records/typed-stats.ts';
import { playedIn, wonIn } from '../../../../lib/guessing/records/stats.ts';
import { LANGUAGE_TAGS } from '../../../../lib/words/languages/tags.ts';
import { readCatalog } from '../../../../scripts/build/messages.ts';

function read(text) {
  const { figures } = parseTyped('other', readStatsScreen(text));
  return [playedIn(figures), wonIn(figures), figures.streak, figures.bestStreak];
}

test.each(LANGUAGE_TAGS)('the example in %s is read', (tag) => {
  expect(read(readCatalog(tag).import.pasteExample)).toEqual([212, 201, 12, 40]);
});

test.each([
  '1.200 Played\n95 Win %\n7 Current Streak\n30 Max Streak',
  '1 200 Parties, 95 Victoires (%), 7 Série actuelle, 30 Meilleure série',
  'ESTADÍSTICAS\n1.200\nJugadas\n95%\nVictorias\n7\nRacha Actual\n30\nMejor Racha\nDISTRIBUCIÓN',
  'Spiele: 1.200\nGewonnen: 95,0 %\nAktuelle Serie: 7\nLängste Serie: 30',
  '1\u00a0200\njogos\n95%\nde vitórias\n7\nsequência\nde vitórias\n30\nmelhor\nsequência',
  '1200 95 7 30\nPartite % Vittorie Vinte di fila Record di vittorie in fila',
  '1.200 Jugadas 95% Victorias 7 Racha actual 30 Racha más larga Comparte tu racha',
  '1.200 Spiele 95 % Gewonnen 7 Aktuelle Serie 30 Beste Serie Nochmal spielen',
  '1.200 Gespeeld 95 Win % 7 Huidige reeks 30 Max reeks',
])('%j is 1,200 games', (text) => {
  expect(read(text)).toEqual([1200, 1140, 7, 30]);
});

test('a chart’s heading is known in another language', () => {
  const text =
    '10 Jugadas 100% Victorias 1 Racha actual 10 Mejor racha Distribución de aciertos 0 1 2 3 4 0';
  expect(readStatsScreen(text).wins).toEqual(['0', '1', '2', '3', '4', '0']);
});

test('a count of wins is not taken for a rate', () => {
  expect(readStatsScreen('50 Jugadas 45 Victorias 1 Racha actual 9 Mejor racha').winRate).toBe('');
});

test('a best streak is taken if that many wins round to the rate', () => {
  expect(read('365 Played 99 Win % 363 Current Streak 363 Max Streak')).toEqual([
    365, 363, 363, 363,
  ]);
  expect(() => read('365 Played 90 Win % 363 Current Streak 363 Max Streak')).toThrow(
    'best-over-won',
  );
});
