import type { Day } from '../calendar/day.ts';
import type { GameDefinition } from '../games/definition.ts';
import { nextStamp } from '../storage/fields.ts';
import { dailyChoices } from '../storage/kinds/daily-choices.ts';
import { hadEnoughOn } from '../storage/kinds/days.ts';
import type { GameRecords, PlayedLanguage } from '../storage/registry.ts';
import type { Records } from '../storage/store.ts';
import type { LanguageTag } from '../words/languages/tags.ts';
import { LANGUAGE_TAGS } from '../words/languages/tags.ts';
import type { DayStatus } from './status.ts';
import { isDone } from './status.ts';
import type { DailyStreaks } from './streak.ts';

/** A game's daily in one language. */
export type GameDaily = {
  /** The game's id and, if it has several languages, the tag. Choices are stored under it. */
  id: string;
  game: GameDefinition;
  language: LanguageTag;
  /** It has a card on the new tab, and counts in the badge and in “done for today”. */
  isChosen: boolean;
  /** A choice is stored for this very daily. */
  hasOwnChoice: boolean;
  /** The game's name alone would not tell the player which language it is in. */
  needsLanguage: boolean;
  statusOn(day: Day): DayStatus;
  /** It asks no more of the player today: it is finished, or they have had enough of it. */
  isClosed: boolean;
  streaks(): DailyStreaks;
  canMend(lastDay: Day): boolean;
};

/** What the dailies are worked out from. */
export type DailiesIn = { records: Records; today: Day; interfaceTag: LanguageTag };

const choiceIn = (records: Records, id: string): boolean | undefined =>
  dailyChoices.read(records, id)?.value;

const isGameOn = (records: Records, { id, joinsOncePlayed }: GameDefinition): boolean =>
  choiceIn(records, id) ?? !joinsOncePlayed;

export const isSwitchedOff = (records: Records, gameId: string, tag: LanguageTag): boolean =>
  (choiceIn(records, `${gameId}-${tag}`) ?? choiceIn(records, gameId)) === false;

/** Whether a game may have a chosen daily. This can be told without loading it. */
export const mayBeChosen = (records: Records, game: GameDefinition): boolean =>
  isGameOn(records, game) || LANGUAGE_TAGS.some((tag) => choiceIn(records, `${game.id}-${tag}`));

/** A game's dailies that the player has played or made a choice about. There is at least one. */
export function dailiesOf(
  game: GameDefinition,
  { statusOn, streaksOn, canMend, languagesIn }: GameRecords,
  { records, today, interfaceTag }: DailiesIn,
): GameDaily[] {
  const daily = (id: string, { language, isKeptUp, streaks }: PlayedLanguage): GameDaily => ({
    id,
    game,
    language,
    isChosen: choiceIn(records, id) ?? (isKeptUp && isGameOn(records, game)),
    hasOwnChoice: choiceIn(records, id) !== undefined,
    needsLanguage: false,
    statusOn: (day) => (day > 0 ? statusOn(records, day, language) : 'unplayed'),
    isClosed: isDone(statusOn(records, today, language)) || hadEnoughOn(records, id, today),
    canMend: (lastDay) => !!canMend?.(records, lastDay, today, language),
    streaks: () => streaks ?? streaksOn?.(records, today, language) ?? { streak: 0, bestStreak: 0 },
  });
  const played = languagesIn?.(records, today, interfaceTag);
  if (!played) return [daily(game.id, { language: 'en', isKeptUp: true })];

  const all = LANGUAGE_TAGS.flatMap((tag) => {
    const [id, own] = [`${game.id}-${tag}`, played.find(({ language }) => language === tag)];
    return own || dailyChoices.read(records, id)
      ? daily(id, own ?? { language: tag, isKeptUp: false })
      : [];
  });
  const chosen = all.filter(({ isChosen }) => isChosen);
  return all.map((one) => ({
    ...one,
    needsLanguage: one.language !== interfaceTag || chosen.some((other) => other !== one),
  }));
}

export async function loadDailies(
  games: readonly GameDefinition[],
  source: DailiesIn,
): Promise<GameDaily[]> {
  const loading = games.map(async (game) => dailiesOf(game, await game.loadRecords(), source));
  return (await Promise.all(loading)).flat();
}

export function choiceEntry(
  records: Records,
  id: GameDaily['id'],
  value: boolean,
  now: number,
): Records {
  const stamp = nextStamp(now, dailyChoices.read(records, id)?.stamp);
  return dailyChoices.entry({ value, stamp }, id);
}

/**
 * The record that makes a game one of the player's dailies at its first guess. A choice on any
 * device overrules it.
 */
export const joiningEntry = (records: Records, id: GameDefinition['id']): Records =>
  dailyChoices.read(records, id) ? {} : dailyChoices.entry({ value: true, stamp: 0 }, id);
