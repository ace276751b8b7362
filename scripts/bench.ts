import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { decodeBuffer } from 'encoding-sniffer';
import { loadWords, type Words } from '../lib/core/index.ts';
import { loadCoachWords } from '../lib/guessing/coach-words.ts';
import { messageOf } from '../lib/storage/store.ts';
import { benchBrowser, benchOpenings } from './bench/browser.ts';
import { benchQuartiles } from './bench/quartiles.ts';
import { benchReviews } from './bench/reviews.ts';
import { benchWordle } from './bench/wordle.ts';

const USAGE =
  'Usage: npm run bench -- [ANSWERS GUESSES] [--opener WORD] [--boards FILE] [--only browser|opening|solvers]';

function readList(path: string): string[] {
  const words =
    decodeBuffer(readFileSync(path), { defaultEncoding: 'utf-8' })
      .toLowerCase()
      .match(/[^\s,;"]+/g) ?? [];
  const wrong = words.find((word) => !/^[a-z]+$/.test(word) || word.length !== words[0]?.length);
  if (words.length === 0) throw new Error(`${path} has no words.`);
  if (wrong)
    throw new Error(
      `${path}: "${wrong}" is not ${words[0]?.length} letters from A to Z, as the first word is.`,
    );
  return [...new Set(words)];
}

async function listsFrom([answers, guesses = answers]: string[]): Promise<Words> {
  return answers && guesses
    ? { answers: readList(answers), guesses: readList(guesses) }
    : loadWords(5);
}

try {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { opener: { type: 'string' }, boards: { type: 'string' }, only: { type: 'string' } },
  });
  // Lists, an opener or boards are for the solvers.
  const { only = process.argv.length > 2 ? 'solvers' : undefined } = values;
  if (only && !['browser', 'opening', 'solvers'].includes(only))
    throw new Error(`"${only}" is not a set of benchmarks.`);
  if (!only || only === 'solvers') {
    const words = await listsFrom(positionals);
    // The game reviews its own secrets with the coach's lists, which have only familiar guesses.
    await benchReviews(
      positionals.length > 0 ? words : await loadCoachWords(words.answers[0] ?? '', false),
    );
    // SALET is the opener of the published optima.
    benchWordle(words, values.opener ?? (words.guesses.includes('salet') ? 'salet' : undefined));
    await benchQuartiles(values.boards);
  }
  if (only !== 'solvers') {
    execFileSync(process.execPath, ['--import', 'tsx', 'scripts/build.ts'], { stdio: 'inherit' });
    await (only === 'opening' ? benchOpenings() : benchBrowser());
  }
} catch (error) {
  console.error(`${messageOf(error)}\n${USAGE}`);
  process.exitCode = 2;
}
