import type { VNode } from 'preact';
import { lessonOf } from '../../../../lib/games/wordle/rules/coach/lesson.ts';
import { lessonText } from '../../../../lib/games/wordle/wording.ts';
import type { Row } from '../../../../lib/guessing/evaluate.ts';
import type { Turn } from '../../../../lib/guessing/solver/review.ts';
import type { Language } from '../../../../lib/words/languages/language.ts';
import { TileRow } from '../../../guessing/TileRow.tsx';
import { useAllMessages, useLocale, useMessages } from '../../../ui/use-messages.ts';

type Props = { language: Language; turn: Turn; earlier: readonly Row[] };

/** One guess of a review: a sentence about it, and its figures and words left to open. */
export function TurnCard({ language: { display }, turn, earlier }: Props): VNode {
  const messages = useAllMessages();
  const t = useMessages('wordleReview');
  const common = useMessages('guessingReview');
  const locale = useLocale();
  const { guess, evaluations, before, after, left, skill, luck, played, alternatives } = turn;
  return (
    <li class="review-card">
      <TileRow word={guess} length={guess.length} evaluations={evaluations} />
      <p class="lesson">{lessonText(messages, lessonOf(turn, earlier), turn, display)}</p>
      <details>
        <summary>{alternatives.length > 0 ? t.figuresAndChoices : t.figures}</summary>
        <p>
          {t.narrowed({ before, after })} {t.luckOf({ luck })}
        </p>
        <table>
          <thead>
            <tr>
              <th scope="col">{t.guess}</th>
              <th scope="col">{t.skill}</th>
              <th scope="col">{t.mostLeft}</th>
            </tr>
          </thead>
          <tbody>
            {[{ ...played, skill }, ...alternatives].map((choice) => {
              const word = <b translate={false}>{display(choice.guess)}</b>;
              return (
                <tr key={choice.guess}>
                  <th scope="row">
                    {choice.guess === guess ? t.yours({ word: () => word }) : word}
                  </th>
                  <td>{choice.skill}</td>
                  <td>
                    {(choice.couldWin && before === 1 ? 0 : choice.largest).toLocaleString(locale)}
                  </td>
                </tr>
              );
            })}
          </tbody>
        </table>
      </details>
      {left.length > 0 && (
        <details>
          <summary>{common.wordsLeft({ count: after })}</summary>
          <p translate={false}>{messages.list(left.map(display))}</p>
        </details>
      )}
    </li>
  );
}
