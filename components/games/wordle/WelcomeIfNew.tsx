import type { VNode } from 'preact';
import type { Wordle } from '../../../lib/games/wordle/model/play.ts';
import { isNewPlayer } from '../../../lib/models/welcome.ts';
import { type App, useApp } from '../../app/context.ts';
import { useLoaded } from '../../app/hooks/use-loaded.ts';
import type { Playing } from '../../guessing/parts.ts';
import { WordleWelcome } from './WordleWelcome.tsx';

const isDue = async (app: App): Promise<boolean> =>
  app.host.surface !== 'widget' && isNewPlayer(app);

export function WelcomeIfNew({ play }: Playing<Wordle>): VNode | false {
  return useLoaded(useApp(), isDue) === true && <WordleWelcome wordle={play} />;
}
