import type { Turn } from '../../guessing/solver/review.ts';
import { ignoredClueText } from '../../guessing/wording.ts';
import { shortened } from '../../messages/format.ts';
import type { Messages } from '../../messages/messages.ts';
import { wordProblemText } from '../../words/languages/wording.ts';
import type { ForeignProblem } from './records/foreign.ts';
import type { Known, Lesson } from './rules/coach/lesson.ts';
import type { TypedGameProblem } from './rules/coach/typed-game.ts';

const LONGEST_FIGURE = 40;

function knownText(messages: Messages, known: Known, letter: string): string {
  const t = messages('wordleReview').lessons;
  switch (known.kind) {
    case 'absent':
      return t.knewAbsent({ letter });
    case 'elsewhere':
      return t.knewElsewhere({ letter, place: known.index + 1 });
    case 'moved':
      return t.knewMoved({ letter, place: known.index + 1 });
    case 'missing':
      return t.knewMissing({ letter, count: known.count });
  }
}

/** What the coach says about a guess. */
export function lessonText(
  messages: Messages,
  lesson: Lesson,
  { before: words, after, played }: Turn,
  display: (word: string) => string,
): string {
  const t = messages('wordleReview').lessons;
  const most = played.largest;
  const won = t.won({ words });
  const withWin = (text: string): string => (after === 0 ? `${won} ${text}` : text);
  switch (lesson.code) {
    case 'only-word':
      return t.onlyWord;
    case 'fair-chance':
      return after === 0 ? won : t.fairChance({ words });
    case 'first-try':
      return t.firstTry({ words });
    case 'played-before':
      return t.playedBefore;
    case 'well-played':
      if (after === 0) return won;
      return most === 1 ? t.tellsApart({ words }) : t.wellPlayed({ words, most });
    case 'knew':
      return knownText(messages, lesson.known, display(lesson.known.letter));
  }
  const better = display(lesson.better.guess);
  const { groups: betterGroups, largest: betterMost } = lesson.better;
  switch (lesson.code) {
    case 'unlisted':
      return t.unlisted({ better });
    case 'leaves-more':
      return (after > 0 ? t.leavesMore : t.wonButLeavesMore)({ most, better, betterMost });
    case 'could-not-win':
      return t.couldNotWin({ better });
    case 'fewer-groups':
      return withWin(t.fewerGroups({ better, betterGroups, groups: played.groups }));
    case 'harder-groups':
      return withWin(t.harderGroups({ better }));
  }
}

/** Why a game that was typed in cannot be reviewed. */
export function typedGameProblemText(messages: Messages, problem: TypedGameProblem): string {
  const t = messages('wordleCoach').problems;
  switch (problem.code) {
    case 'bad-answer':
      return t.badAnswer({ problem: wordProblemText(messages, problem.cause) });
    case 'no-guesses':
      return t.noGuesses;
    case 'too-many-guesses':
      return t.tooManyGuesses(problem);
  }
  const guess = { number: problem.number, guess: problem.shown };
  switch (problem.code) {
    case 'not-a-letter':
      return t.notALetter({ ...guess, character: problem.character });
    case 'wrong-length':
      return t.wrongLength({ ...guess, length: problem.length, wanted: problem.wanted });
    case 'after-answer':
      return t.afterAnswer(guess);
    case 'ignores-clue':
      return t.ignoresClue({
        ...guess,
        problem: ignoredClueText(messages, problem.clue, problem.letter),
      });
  }
}

/** Why stats from another site cannot be imported. */
export function foreignProblemText(messages: Messages, problem: ForeignProblem): string {
  const t = messages('wordleData').problems;
  switch (problem.code) {
    case 'missing':
      return t.missing(problem);
    case 'no-stats':
      return t.noStats;
    case 'unclear-bars':
      return t.unclearBars;
    case 'not-a-percentage':
      return t.notAPercentage({ ...problem, text: shortened(problem.text, LONGEST_FIGURE) });
    case 'bars-against-rate':
      return t.barsAgainstRate({
        ...problem,
        percent: Math.round((100 * problem.charted) / problem.played),
      });
    case 'not-a-list':
      return t.notAList(problem);
    case 'not-a-count':
      return t.notACount({ ...problem, text: shortened(problem.text, LONGEST_FIGURE) });
    case 'count-too-high':
      return t.countTooHigh(problem);
    case 'won-over-played':
      return t.wonOverPlayed(problem);
    case 'chart-over-won':
      return t.chartOverWon(problem);
    case 'failed-over-lost':
      return t.failedOverLost(problem);
    case 'failed-over-played':
      return t.failedOverPlayed(problem);
    case 'too-many-games':
      return t.tooManyGames(problem);
    case 'streak-over-best':
      return t.streakOverBest(problem);
    case 'best-over-won':
      return t.bestOverWon(problem);
  }
}
