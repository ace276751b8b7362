import * as v from 'valibot';
import { dayAt, LAST_BUILT_DAY, monthOf } from '../lib/calendar/day.ts';
import { loadLexicon } from '../lib/games/quartiles/rules/lexicon.ts';
import { readPuzzle, writePuzzle } from '../lib/games/quartiles/rules/puzzle-files.ts';
import { readJson, writeJson } from './json-file.ts';
import { buildDailies } from './puzzles/dailies.ts';
import { buildThemes } from './puzzles/themes.ts';

const THEMES = 'data/themes.json';
const Themes = v.array(v.object({ id: v.string(), title: v.string(), puzzle: v.string() }));

const lexicon = await loadLexicon();
const fileOf = (day: number): string => `data/puzzles/${monthOf(day)}.json`;
const files = [...new Set(Array.from({ length: LAST_BUILT_DAY }, (_, index) => fileOf(index + 1)))];

const before = files.flatMap((file) => readJson(file, v.array(v.string()), []));
const after = buildDailies(before.map(readPuzzle), LAST_BUILT_DAY, lexicon, dayAt(Date.now())).map(
  writePuzzle,
);
for (const file of files)
  writeJson(
    file,
    after.filter((_, index) => fileOf(index + 1) === file),
  );

const themes = buildThemes(readJson(THEMES, Themes, []), lexicon);
writeJson(THEMES, themes);

const tilesOf = (line = ''): string => readPuzzle(line).tiles.join();
const changed = after.filter((line, index) => tilesOf(line) !== tilesOf(before[index])).length;
console.log(
  `${after.length} daily boards, ${changed} of them with new tiles; ${themes.length} themes`,
);
