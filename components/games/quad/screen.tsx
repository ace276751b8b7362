import { createQuad, type QuadOptions } from '../../../lib/games/quad/model/play.ts';
import { QUAD_HISTORY } from '../../../lib/games/quad/records/kinds.ts';
import type { Play } from '../../../lib/guessing/model/play.ts';
import type { Language } from '../../../lib/words/languages/language.ts';
import type { App } from '../../app/context.ts';
import { type GuessingScreen, openGuessingScreen } from '../../guessing/guessing-screen.tsx';
import type { GuessingParts } from '../../guessing/parts.ts';
import { Keys } from './Keys.tsx';
import { GameDialog } from './QuadDialog.tsx';
import { Result } from './Result.tsx';
import { StatusMessage } from './StatusMessage.tsx';
import { quadSettings } from './settings.tsx';
import './Boards.css';

const PARTS: GuessingParts<Play> = {
  history: QUAD_HISTORY,
  StatusMessage,
  GameDialog,
  Result,
  Keys,
};

export function openQuad(app: App, options?: QuadOptions): GuessingScreen<Play> {
  const create = (language: Language): Play => createQuad(app, { ...options, language });
  const screen = openGuessingScreen(app, PARTS, create, options?.language);
  return {
    ...screen,
    isWide: true,
    settings: quadSettings(() => screen.playing.value.play),
  };
}
