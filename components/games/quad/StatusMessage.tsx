import type { VNode } from 'preact';
import { QUAD_HISTORY } from '../../../lib/games/quad/records/kinds.ts';
import { secretsIn } from '../../../lib/guessing/game.ts';
import { useApp } from '../../app/context.ts';
import { StatusText } from '../../game-parts/status-messages.tsx';
import type { StatusProps } from '../../guessing/parts.ts';
import { statusLineOf, useOtherStreak } from '../../guessing/status-line.tsx';
import { Secrets } from './Secrets.tsx';

export function StatusMessage(props: StatusProps): VNode {
  const app = useApp();
  const t = app.messages('quadPlay');
  const { language, used } = props.play;
  const line = statusLineOf(app, props, {
    revealed: ({ secret }) =>
      t.wordsAre({ words: () => <Secrets language={language} words={secretsIn(secret)} /> }),
    idle: useOtherStreak(QUAD_HISTORY, props.play) || (used.value === 0 && [t.begins]),
  });
  return <StatusText line={line} />;
}
