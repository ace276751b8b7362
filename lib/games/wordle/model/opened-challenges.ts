import { dayAt } from '../../../calendar/day.ts';
import { isOver } from '../../../guessing/game.ts';
import { EXTRAS_KEPT, readExtraGame } from '../../../guessing/records/extras.ts';
import type { AppModel } from '../../../models/app.ts';
import { selectionEntry } from '../../../models/daily/selection.ts';
import type { Records } from '../../../storage/store.ts';
import type { OpenedChallenge, WordleKinds } from '../records/kinds.ts';

function unfinishedIn(kinds: WordleKinds, records: Records): OpenedChallenge[] {
  return (kinds.challenges.read(records) ?? []).filter(({ board }) => {
    const game = readExtraGame(kinds, records, 'challenge', board);
    return !(game && isOver(game));
  });
}

/** The unfinished challenge that was opened last, other than the one on the board. */
export const challengeLeft = (
  kinds: WordleKinds,
  records: Records,
  shown?: number,
): OpenedChallenge | undefined => unfinishedIn(kinds, records).find(({ board }) => board !== shown);

/** Shows a challenge on every open page, and notes it so that the player can come back to it. */
export function showChallenge(
  app: AppModel,
  kinds: WordleKinds,
  { board, secret, clue }: Omit<OpenedChallenge, 'openedOn'>,
): void {
  const { records, save } = app.recordStore;
  const [challenge, day] = [{ board, secret, clue }, dayAt(app.clock.now())];
  const others = unfinishedIn(kinds, records.peek()).filter((one) => one.board !== board);
  save({
    ...selectionEntry(app, kinds.selections, { mode: 'unlimited', day, challenge }),
    ...kinds.challenges.entry([{ ...challenge, openedOn: day }, ...others].slice(0, EXTRAS_KEPT)),
  });
}
