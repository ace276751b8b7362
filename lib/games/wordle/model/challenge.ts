import { batch } from '@preact/signals';
import { hash } from '../../../hash.ts';
import type { AppModel } from '../../../models/app.ts';
import type { CodeContents } from '../../../sharing/code.ts';
import { languageOf } from '../../../words/languages/index.ts';
import { wordProblemText } from '../../../words/languages/wording.ts';
import { loadOffenceCheck } from '../../../words/offensive.ts';
import { wordle } from '../index.ts';
import { type Challenge, challengeIn } from '../rules/link.ts';
import { secretProblem } from '../rules/secret.ts';
import { showChallenge } from './opened-challenges.ts';

/** Shows a challenge on every open page. One that was opened before is as it was left. */
export function openChallenge(app: AppModel, { secret, clue, language = 'en' }: Challenge): void {
  batch(() => {
    showChallenge(app, { board: hash(`${secret} ${clue}`), secret, clue, language });
    app.settings.game.set(wordle.id);
  });
}

/** Opens the challenge in a code, or resolves to why it cannot be opened. */
export async function openChallengeCode(
  app: AppModel,
  code: CodeContents,
): Promise<string | undefined> {
  const challenge = challengeIn(code);
  return challenge ? openCheckedChallenge(app, challenge) : app.messages('link').damagedChallenge;
}

/** Opens a challenge that came from someone else, or resolves to why it cannot be opened. */
export async function openCheckedChallenge(
  app: AppModel,
  challenge: Challenge,
): Promise<string | undefined> {
  const language = languageOf(challenge.language);
  const problem = secretProblem(language, challenge.secret);
  if (problem)
    return `${app.messages('link').widgetOnly} ${wordProblemText(app.messages, problem)}`;
  const isOffensive = await app.loader.load(() => loadOffenceCheck(language));
  if (isOffensive(challenge.secret)) return app.messages('link').offensiveChallenge;
  openChallenge(app, challenge);
}
