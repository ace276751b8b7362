import { quadKindsOf } from '../../lib/games/quad/records/kinds.ts';
import { dailyRanks, readThemeRanks } from '../../lib/games/quartiles/records/results.ts';
import { kindsOf } from '../../lib/games/wordle/records/kinds.ts';
import { canonical } from '../../lib/storage/canonical.ts';
import { epochOf } from '../../lib/storage/reset.ts';
import { LANGUAGE_TAGS } from '../../lib/words/languages/tags.ts';
import { evasiveKindsOf } from './fleet.ts';

/** Whether a key, local or in sync, came after the first release. No registry is asked. */
export const isNewer = (key) =>
  /^(wordle-([a-z]{2}-|strict|evasive|hints|taken|re(cent|view))|quad-|quartiles-((re)?count|played)|first-streak|link|daily-choice|setting\..*(language|strict|evasive))/i.test(
    key,
  );

/** The kinds of each game with dailies, and of each with an Unlimited tally, by a name for it. */
const inEachLanguage = (name, kindsIn) =>
  LANGUAGE_TAGS.map((language) => [`${name} in ${language}`, kindsIn(language)]);
export const WITH_DAILIES = [
  ...inEachLanguage('Wordle', kindsOf),
  ...inEachLanguage('Quad', quadKindsOf),
];
export const WITH_TALLIES = [...WITH_DAILIES, ...inEachLanguage('Evasive', evasiveKindsOf)];

const RESULTS = WITH_DAILIES.map(([game, kinds]) => [game, kinds.results]);

export const gameOfMoves = (prefix) =>
  WITH_TALLIES.find(([, kinds]) => kinds.prefixOf('move') === prefix)?.[0] ?? 'Wordle in en';

const isPreference = (name) => /^(setting|daily-choice|link)/.test(name);

/** Everything that a device holds, as numbers that may only go up. No merge code is used here. */
export function holdings(records) {
  const facts = new Map();
  // These stay on their device, and travel only while the day is recent.
  const wordsFound = new Map();
  for (const [game, results] of RESULTS) {
    for (const [day, result] of results.readDays(records)) {
      const outcome = result === 'lost' ? 1 : 11 - result.guesses + (result.onTheDay ? 10 : 0);
      facts.set(`day ${day} outcome of ${game}`, outcome);
      if (result !== 'lost') facts.set(`day ${day} speed of ${game}`, 9999 - result.seconds);
    }
  }
  for (const [day, { best, onTheDay }] of dailyRanks.readDays(records)) {
    facts.set(`day ${day} rank`, best).set(`day ${day} rank on the day`, onTheDay);
  }
  for (const [id, rank] of readThemeRanks(records)) facts.set(`theme ${id}`, rank);
  for (const [key, value] of Object.entries(records)) {
    if (key.startsWith('quartiles-games.1.2')) {
      for (const [day, { found }] of Object.entries(value)) {
        for (const word of found) wordsFound.set(`day ${day} ${word}`, 1);
      }
    }
    for (const [at, count] of value.reached?.entries() ?? []) facts.set(`${key} ${at}`, count);
    if (key.startsWith('wordle-baseline') && value.figures) facts.set(key, value.importedAt);
    // A game that joined by being played has the stamp 0.
    if (isPreference(key)) facts.set(key, value.stamp + 1);
    if (!/^(wordle|quad)-(..-)?(evasive-)?tally/.test(key) || !value[5]) continue;
    for (const [at, count] of [...value[5].wins, value[5].losses].entries()) {
      facts.set(`${key} ${at}`, count);
    }
  }
  return { epoch: epochOf(records), facts, wordsFound };
}

/** What was held before and is not now. A reset excuses all but preferences and the dailies from its day on. */
export function losses(before, after, field = 'facts') {
  const wasReset = canonical(before.epoch) !== canonical(after.epoch);
  return [...before[field]]
    .filter(
      ([name]) =>
        !wasReset ||
        isPreference(name) ||
        (name.startsWith('day') && name.split(' ')[1] >= after.epoch.day),
    )
    .filter(([name, value]) => (after[field].get(name) ?? 0) < value)
    .map(([name]) => `lost: ${name}`);
}

/** What a device held before a reset, and has neither kept nor set aside. */
export function notSetAside(before, records) {
  const asides = Object.keys(records).filter((key) => /^aside\..*reset/.test(key));
  const places = [records, ...asides.map((key) => records[key])].map(holdings);
  return [...before.facts]
    .filter(([name, value]) => places.every(({ facts }) => (facts.get(name) ?? 0) < value))
    .map(([name]) => `lost in a reset: ${name}`);
}
