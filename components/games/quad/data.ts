import { BRAND } from '../../../lib/brand.ts';
import { gameInLanguage } from '../../../lib/daily/wording.ts';
import { QUAD_KINDS, quadKindsOf } from '../../../lib/games/quad/records/kinds.ts';
import { statsFigures } from '../../../lib/guessing/model/preview.ts';
import { joinStreaksIn } from '../../../lib/guessing/records/join-streaks.ts';
import { countDailies, readUnlimitedStats } from '../../../lib/guessing/records/stats.ts';
import { LANGUAGE_TAGS } from '../../../lib/words/languages/tags.ts';
import type { App } from '../../app/context.ts';
import type { GameData } from '../../app/game-views.ts';

export const quadData = ({ messages }: App): GameData => ({
  joinStreaks: (before, after) => joinStreaksIn(QUAD_KINDS, before, after),
  figuresOf: (records, today) =>
    LANGUAGE_TAGS.flatMap((tag) => {
      const { modes } = messages('guessingBoard');
      const [name, kinds] = [gameInLanguage(messages, BRAND.games.quad, tag), quadKindsOf(tag)];
      return [
        ...statsFigures(messages, [name, modes.daily], countDailies(kinds, records, today)),
        ...statsFigures(messages, [name, modes.unlimited], readUnlimitedStats(kinds, records)),
      ];
    }),
});
