import type { Day } from '../../calendar/day.ts';
import type { DailiesIn } from '../../daily/chosen.ts';
import { sum } from '../../daily/counts.ts';
import type { Schedule } from '../../embed/schedule.ts';
import { gameLanguages } from '../../storage/kinds/device.ts';
import type { GameRecords, PlayedLanguage } from '../../storage/registry.ts';
import type { Records } from '../../storage/store.ts';
import type { LanguageTag } from '../../words/languages/tags.ts';
import { LANGUAGE_TAGS, tagOf } from '../../words/languages/tags.ts';
import type { GuessingKinds } from './kinds.ts';
import { statusOn } from './results.ts';
import { GUESSING_SETTINGS } from './settings.ts';
import type { Stats } from './stats.ts';
import { isYesterdayOpen, playedIn } from './stats.ts';

/** Where a guessing game keeps its records, and how its dailies are counted. */
export type GameHistory = {
  gameId: string;
  kindsOf(tag: LanguageTag): GuessingKinds;
  countDailies: (kinds: GuessingKinds, records: Records, today: Day, schedule?: Schedule) => Stats;
  /** The days that were missed, and keep the streak all the same. */
  bridgedDays?(records: Records, tag: LanguageTag): Day[];
};

/** A daily with no streak is still kept up if it was finished twice in this many days. */
const RECENT_DAYS = 14;

/** So many dailies in those days make a language the player's usual one, whatever they played before. */
const HABIT = 3;

/** The languages that a game has been played in, the player's usual one first. */
function playedLanguages(game: GameHistory, records: Records, today: Day): PlayedLanguage[] {
  const all = LANGUAGE_TAGS.map((language) => {
    const kinds = game.kindsOf(language);
    const dailies = game.countDailies(kinds, records, today);
    const rows = kinds.tallies.readAll(records).flatMap((byLength) => Object.values(byLength));
    const games = playedIn(dailies) + sum(rows.map(({ wins, losses }) => sum(wins) + losses));
    const recent = Array.from({ length: RECENT_DAYS }, (_, ago) => today - ago).filter(
      (day) => games > 0 && day > 0 && kinds.results.readDay(records, day),
    );
    const isKeptUp =
      dailies.streak > 0 || recent.length > 1 || statusOn(kinds, records, today) !== 'unplayed';
    const habit = recent.length >= HABIT ? recent.length : 0;
    return { language, games, isKeptUp, habit, streaks: dailies };
  });
  return all
    .filter(({ games, isKeptUp }) => games > 0 || isKeptUp)
    .sort((a, b) => b.habit - a.habit || b.games - a.games);
}

/** The language that a game has been given on this device. */
const ownLanguageIn = (records: Records, gameId: string): LanguageTag | undefined =>
  tagOf(gameLanguages.read(records, gameId)?.tag);

/** The language that the player has chosen for a game, or has played it in. */
export function knownLanguageIn(
  game: GameHistory,
  records: Records,
  today: Day,
): LanguageTag | undefined {
  const own = ownLanguageIn(records, game.gameId);
  if (own) return own;
  const played = playedLanguages(game, records, today);
  const setting = GUESSING_SETTINGS.language.read(records);
  const lastChosen = setting && (tagOf(setting.value) ?? 'en');
  // That choice may have been made in another game, and must not hide a streak in this one.
  const keptUp = played.find(({ isKeptUp }) => isKeptUp)?.language;
  if (lastChosen && (!keptUp || played.some(({ language }) => language === lastChosen)))
    return lastChosen;
  const wasTypedIn = (tag: LanguageTag): boolean =>
    game
      .kindsOf(tag)
      .timers.ids(records)
      .some((slot) => slot !== 'challenge');
  return keptUp ?? played[0]?.language ?? LANGUAGE_TAGS.find(wasTypedIn);
}

/** A game that is new to the player starts in the language of another, or else in the interface's. */
export const wordLanguageIn = (
  game: GameHistory,
  { records, today, interfaceTag }: DailiesIn,
): LanguageTag =>
  knownLanguageIn(game, records, today) ??
  gameLanguages
    .ids(records)
    .map((id) => ownLanguageIn(records, id))
    .find(Boolean) ??
  interfaceTag;

/** The parts of a game's `GameRecords` that tell of its dailies. */
export const dailiesByLanguage = (
  game: GameHistory,
): Pick<GameRecords, 'statusOn' | 'streaksOn' | 'languagesIn'> => ({
  streaksOn: (records, today, tag) => game.countDailies(game.kindsOf(tag), records, today),
  statusOn(records, day, tag) {
    const kinds = game.kindsOf(tag);
    // One with only a letter in it has no saved game, but can still keep the streak on the next day.
    return isYesterdayOpen(kinds, records, day + 1) ? 'begun' : statusOn(kinds, records, day);
  },
  languagesIn(records, today, interfaceTag) {
    const [usual, ...others] = playedLanguages(game, records, today);
    const language = usual?.language ?? wordLanguageIn(game, { records, today, interfaceTag });
    return [{ ...usual, language, isKeptUp: true }, ...others];
  },
});
