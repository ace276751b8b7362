import type { ComponentChildren, VNode } from 'preact';
import { sum } from '../../../lib/daily/counts.ts';
import { isDone } from '../../../lib/daily/status.ts';
import { offers } from '../../../lib/embed/config.ts';
import type { Playing } from '../../../lib/games/quartiles/model/play.ts';
import { dayShown } from '../../../lib/games/quartiles/records/device.ts';
import { statusOn } from '../../../lib/games/quartiles/records/results.ts';
import { RANKED_MODES, readRankStats } from '../../../lib/games/quartiles/records/stats.ts';
import { bonusFinds } from '../../../lib/games/quartiles/rules/gain.ts';
import {
  countsOf,
  EXPERT,
  type Game,
  isFinished,
  isOver,
  PERFECT,
  rankOf,
} from '../../../lib/games/quartiles/rules/game.ts';
import { quartilesOf, scoreOf } from '../../../lib/games/quartiles/rules/puzzle.ts';
import { praiseText, rankName } from '../../../lib/games/quartiles/wording.ts';
import { useApp } from '../../app/context.ts';
import { useHistory } from '../../app/hooks/use-records.ts';
import { Meaning } from '../../game-parts/Meaning.tsx';
import { afterDot, ResultCard } from '../../game-parts/ResultCard.tsx';
import { useAllMessages, useMessages } from '../../ui/use-messages.ts';
import { useSharedResult } from './use-shared-result.ts';

/** A Quartile that was given up on, or else the longest that was found. */
function wordToExplain({ tiles, found, gaveUp }: Game): string | undefined {
  const quartiles = quartilesOf(tiles).sort((a, b) => b.length - a.length);
  const missed = quartiles.find((word) => gaveUp && !found.includes(word));
  return missed ?? quartiles.find((word) => found.includes(word));
}

type Props = Playing & {
  isNews: boolean;
  isNewlyWon: boolean;
  onPlayOn(): void;
  children: ComponentChildren;
};

export function ResultDetails({
  quartiles,
  game,
  isNews,
  isNewlyWon,
  onPlayOn,
  children,
}: Props): VNode {
  const messages = useAllMessages();
  const t = useMessages('quartilesResult');
  const { bar } = useMessages('quartilesStats');
  const common = useMessages('result');
  const { embed, wallClock } = useApp();
  const history = useHistory();
  const [selected, today, rank] = [quartiles.selected.value, wallClock.today.value, rankOf(game)];
  const mode = RANKED_MODES.find((one) => one === selected.mode);
  const stats = mode && readRankStats(history, mode, today);
  const day = dayShown(selected);
  const isInStreak =
    rank >= EXPERT && (!day || (day >= today - 1 && statusOn(history, day) === 'won'));
  const word = wordToExplain(game);
  const { found, all } = countsOf(game);
  const canDeal = offers(embed, 'new-game') && !embed.isSinglePuzzle;
  const another = canDeal ? { label: common.another, take: quartiles.newGame } : undefined;

  return (
    <ResultCard
      praise={praiseText(messages, game)}
      summary={[
        t.summary({
          points: scoreOf(game.found, game.tiles),
          bonus: bonusFinds(game).length,
          hints: game.hints.length,
        }),
        rank === PERFECT && !isOver(game) && afterDot(t.bonusLeft),
      ]}
      streak={
        stats?.streak === undefined || embed.isSinglePuzzle || (day && day < today - 1)
          ? undefined
          : {
              length: stats.streak,
              includesGame: isInStreak,
              hasRisen: isInStreak && isNewlyWon && stats.streak > 0,
            }
      }
      meaning={word && <Meaning word={word} theme={selected.id} isBrief />}
      bars={stats?.boards.map((count, index) => ({
        // Only the player's own rank is named, since there is room for one label.
        label: rank === index + 1 ? rankName(messages, rank) : '',
        count,
        spoken: bar({ boards: count, rank: rankName(messages, index + 1) }),
        isCurrent: rank === index + 1,
      }))}
      record={stats && t.record({ boards: sum(stats.boards) })}
      figures={{ [t.words]: `${found}/${all}` }}
      isDailyOpen={!isDone(statusOn(history, today))}
      isNews={isNews}
      shared={useSharedResult({ quartiles, game })}
      // An Unlimited board that is left cannot be gone back to.
      another={isFinished(game) ? another : { label: t.playOn, take: onPlayOn }}
    >
      {children}
    </ResultCard>
  );
}
