import type { VNode } from 'preact';
import type { QuadTurn } from '../../../lib/games/quad/rules/review.ts';
import { type Game, secretsIn } from '../../../lib/guessing/game.ts';
import { MOST_LISTED } from '../../../lib/guessing/solver/review.ts';
import type { Language } from '../../../lib/words/languages/language.ts';
import { Meaning } from '../../game-parts/Meaning.tsx';
import type { Playing } from '../../guessing/parts.ts';
import { ReviewFrame } from '../../guessing/ReviewFrame.tsx';
import { Spelled } from '../../guessing/Spelled.tsx';
import type { DialogProps } from '../../ui/Dialog.tsx';
import { Figures } from '../../ui/Figures.tsx';
import { useAllMessages, useMessages } from '../../ui/use-messages.ts';
import { countOfGuesses, useReview } from './use-review.ts';
import './ReviewDialog.css';

function TurnCard({ language: { display }, turn }: { language: Language; turn: QuadTurn }): VNode {
  const t = useMessages('quadResult');
  const common = useMessages('guessingReview');
  const messages = useAllMessages();
  const { boardName } = useMessages('guessingBoard');
  const { guess, coachs, isAsGood, left } = turn;
  const listed = left.flatMap((words, index) =>
    Array.isArray(words) && words.length <= MOST_LISTED
      ? { name: boardName({ number: index + 1 }), words }
      : [],
  );
  return (
    <li class="review-card quad-turn">
      <p>
        <b translate={false}>{display(guess)}</b>
        <span>
          {guess === coachs
            ? t.coachAgrees
            : isAsGood
              ? t.asGood
              : t.coachChoice({ word: () => <b translate={false}>{display(coachs)}</b> })}
        </span>
      </p>
      <dl>
        {left.map((words, index) => (
          <div class="marked" data-state={words === 'solved' ? 'correct' : undefined}>
            <dt>{boardName({ number: index + 1 })}</dt>
            <dd>
              {words === 'solved' ? t.solved : words ? common.left({ count: words.length }) : '–'}
            </dd>
          </div>
        ))}
      </dl>
      {listed.length > 0 && (
        <details>
          <summary>{t.wordsLeft}</summary>
          {listed.map(({ name, words }) => (
            <p>
              <b>{name}</b> <span translate={false}>{messages.list(words.map(display))}</span>
            </p>
          ))}
        </details>
      )}
    </li>
  );
}

export function ReviewDialog({
  play,
  game,
  onClose,
}: Playing & DialogProps & { game: Game }): VNode {
  const t = useMessages('quadResult');
  const common = useMessages('guessingReview');
  const review = useReview(play, game, true);
  const { language } = play;
  const { secret, guesses } = game;
  const words = secretsIn(secret);
  const spelled = (word: string): VNode => <Spelled language={language} word={word} />;
  return (
    <ReviewFrame
      isThinking={!review}
      heading={
        <>
          {words.map((word) => (
            <div>
              <Meaning word={word} language={language} name={spelled(word)} isBrief>
                {spelled(word)}
              </Meaning>
            </div>
          ))}
          {game.revealed && <p class="verdict">{common.revealed}</p>}
        </>
      }
      onClose={onClose}
    >
      {review && (
        <>
          <Figures
            figures={{
              [common.yourGuesses]: countOfGuesses(secret, guesses),
              [common.coachGuesses]: countOfGuesses(secret, review.coachGame),
            }}
          />
          <ol>
            {review.turns.map((turn) => (
              <TurnCard language={language} turn={turn} />
            ))}
          </ol>
          <div class="review-card">
            <b>{common.coachGame}</b>
            <p translate={false}>{review.coachGame.map(language.display).join(', ')}</p>
          </div>
          <p class="fine-print">{t.method}</p>
        </>
      )}
    </ReviewFrame>
  );
}
