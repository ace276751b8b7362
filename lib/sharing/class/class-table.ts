import Papa from 'papaparse';
import type { Day } from '../../calendar/day.ts';
import { averageOf } from '../friends/standings.ts';
import { tidyName } from '../results/messages.ts';
import type { HandIn, PupilDay } from './pupil-code.ts';

/** A day's word. A day has two if a list was corrected between two pupils' games. */
export type ClassWord = {
  key: string;
  day: Day;
  word: string;
  played: number;
  missed: number;
  average: number;
};

export type Pupil = { name: string; days: Map<string, PupilDay>; average: number };

export type ClassTable = { listId: string; title: string; pupils: Pupil[]; words: ClassWord[] };

const keyOf = ({ day, word }: PupilDay): string => `${day} ${word}`;

/** One more than the most guesses. */
const MISSED = 7;

const scoreOf = ({ guesses, hinted }: PupilDay): number =>
  guesses ? guesses + Number(hinted) : MISSED;

/** Codes with one name are one pupil's, unless they disagree about a day. */
function pupilsOf(handIns: readonly HandIn[]): Pupil[] {
  const pupils: Omit<Pupil, 'average'>[] = [];
  for (const { name: typed, days } of handIns) {
    const name = tidyName(typed);
    const agrees = (known: Pupil['days']): boolean =>
      days.every((one) => scoreOf(known.get(keyOf(one)) ?? one) === scoreOf(one));
    const same = pupils.find(
      (one) => one.name.toLowerCase() === name.toLowerCase() && agrees(one.days),
    );
    const pupil = same ?? { name, days: new Map() };
    if (!same) pupils.push(pupil);
    for (const day of days) pupil.days.set(keyOf(day), day);
  }
  return pupils
    .map((pupil, at) => {
      const namesakes = pupils.slice(0, at).filter(({ name }) => name === pupil.name).length;
      return {
        name: namesakes > 0 ? `${pupil.name} (${namesakes + 1})` : pupil.name,
        days: pupil.days,
        average: averageOf([...pupil.days.values()].map(scoreOf)),
      };
    })
    .sort((a, b) => a.name.localeCompare(b.name));
}

function wordsOf(pupils: readonly Pupil[]): ClassWord[] {
  return [...new Map(pupils.flatMap(({ days }) => [...days]))]
    .map(([key, { day, word }]) => {
      const games = pupils.flatMap(({ days }) => days.get(key) ?? []);
      const missed = games.filter(({ guesses }) => !guesses).length;
      return {
        key,
        day,
        word,
        played: games.length,
        missed,
        average: averageOf(games.map(scoreOf)),
      };
    })
    .sort((a, b) => a.day - b.day);
}

/** A table for each list that was handed in. */
export function classTablesOf(handIns: readonly HandIn[]): ClassTable[] {
  return [...new Map(handIns.map(({ listId, title }) => [listId, title]))].map(
    ([listId, title]) => {
      const pupils = pupilsOf(handIns.filter((one) => one.listId === listId));
      return { listId, title, pupils, words: wordsOf(pupils) };
    },
  );
}

export const hardestOf = ({ words }: ClassTable, count: number): ClassWord[] =>
  words.toSorted((a, b) => b.average - a.average).slice(0, count);

/** The guesses or X, with a star for hints. */
export const cellText = (day: PupilDay | undefined): string =>
  day ? `${day.guesses || 'X'}${day.hinted ? '*' : ''}` : '';

/** A cell that a spreadsheet could take for a formula starts with an apostrophe. The mark in front tells Excel the encoding. */
export const csvOf = (rows: string[][]): string =>
  `\ufeff${Papa.unparse(rows, { quotes: true, escapeFormulae: /^[\s=+\-@＝＋－＠]/ })}\r\n`;
