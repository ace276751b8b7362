import { dayAt } from '../../../calendar/day.ts';
import { isOver } from '../../../guessing/game.ts';
import { guestEntry } from '../../../guessing/model/word-language.ts';
import { EXTRAS_KEPT, readExtraGame } from '../../../guessing/records/extras.ts';
import type { AppModel } from '../../../models/app.ts';
import { selectionEntry } from '../../../models/daily/selection.ts';
import type { Records } from '../../../storage/store.ts';
import type { LanguageTag } from '../../../words/languages/tags.ts';
import { LANGUAGE_TAGS } from '../../../words/languages/tags.ts';
import { wordle } from '../index.ts';
import type { OpenedChallenge } from '../records/kinds.ts';
import { kindsOf } from '../records/kinds.ts';

export type LeftChallenge = OpenedChallenge & { language: LanguageTag };

function unfinishedIn(tag: LanguageTag, records: Records): OpenedChallenge[] {
  const kinds = kindsOf(tag);
  return (kinds.challenges.read(records) ?? []).filter(({ board }) => {
    const game = readExtraGame(kinds, records, 'challenge', board);
    return !(game && isOver(game));
  });
}

/** The unfinished challenge that was opened last, in any language, other than the one on the board. */
export const challengeLeft = (records: Records, shown?: number): LeftChallenge | undefined =>
  LANGUAGE_TAGS.flatMap((language) =>
    unfinishedIn(language, records).map((challenge) => ({ ...challenge, language })),
  )
    .sort((a, b) => b.openedOn - a.openedOn)
    .find(({ board }) => board !== shown);

/** Shows a challenge on every open page, and notes it so that the player can come back to it. */
export function showChallenge(
  app: AppModel,
  { board, secret, clue, language }: Omit<LeftChallenge, 'openedOn'>,
): void {
  const { records, save } = app.recordStore;
  const kinds = kindsOf(language);
  const [challenge, day] = [{ board, secret, clue }, dayAt(app.clock.now())];
  const others = unfinishedIn(language, records.peek()).filter((one) => one.board !== board);
  save({
    ...selectionEntry(app, kinds.selections, { mode: 'unlimited', day, challenge }),
    ...kinds.challenges.entry([{ ...challenge, openedOn: day }, ...others].slice(0, EXTRAS_KEPT)),
    ...guestEntry(app, wordle.id, language),
  });
}
