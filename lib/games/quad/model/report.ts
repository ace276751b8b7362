import type { EmbedConfig } from '../../../embed/config.ts';
import type { Emit } from '../../../embed/events.ts';
import { boardsOf, isBoardSolved, isOver, secretsIn } from '../../../guessing/game.ts';
import type { Play } from '../../../guessing/model/play.ts';
import { endingOf, reportGuesses } from '../../../guessing/model/report.ts';
import type { QuadDetails } from '../rules/events.ts';

export function reportQuad(play: Play, embed: EmbedConfig, emit: Emit<QuadDetails>): () => void {
  return reportGuesses(play, embed, emit, (game, origin) => {
    const boards = boardsOf(game);
    const row = game.guesses.length;
    emit('guess', {
      ...origin,
      guess: game.guesses.at(-1) ?? '',
      row,
      evaluations: boards.map((rows) => rows[row - 1]?.evaluations ?? null),
      solved: boards.map(isBoardSolved),
    });
    if (!isOver(game)) return;
    const [secrets, solved] = [secretsIn(game.secret), boards.map(isBoardSolved)];
    emit('end', { ...origin, ...endingOf(game), secrets, solved });
  });
}
