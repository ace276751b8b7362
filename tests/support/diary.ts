import { sum } from '../../lib/daily/counts.ts';
import { dailyBoard, readQuartiles } from '../../lib/games/quartiles/records/games.ts';
import { unlimitedBoardsIn } from '../../lib/games/quartiles/records/tallies.ts';
import { readScores } from '../../lib/games/wordle/model/review-scores.ts';
import { wasDailyBegunStrictly } from '../../lib/games/wordle/records/strict.ts';
import { playedIn, readUnlimitedStats } from '../../lib/guessing/records/stats.ts';
import { isSame } from '../../lib/storage/canonical.ts';
import { epochOf } from '../../lib/storage/reset.ts';
import { gameOfMoves, WITH_DAILIES, WITH_TALLIES } from './holdings.ts';

const KINDS = new Map(WITH_DAILIES);
const REVIEWS_SYNCED = 30;

// The rules of the games, written out again so that the product is not its own judge.
const isSolved = ({ secret, guesses }) => secret.split(' ').every((word) => guesses.includes(word));
const isOver = (game) => isSolved(game) || game.guesses.length >= game.secret.split(' ').length + 5;
const outcomeOf = (game) => (game.revealed ? 1 : isSolved(game) ? 2 : Number(isOver(game)));
const progressOf = (game) => outcomeOf(game) * 100 + game.guesses.length;

function afterAction(game, { action, guess, elapsed }) {
  if (isOver(game) || (action === 'reveal' && game.revealed)) return game;
  if (action === 'hint') return { ...game, hints: game.hints + 1 };
  const guesses = action === 'guess' ? [...game.guesses, guess] : game.guesses;
  return { ...game, guesses, revealed: game.revealed || action === 'reveal', elapsed };
}

/**
 * What the player did on each device, as the oracle of a simulation. It is written from the moves
 * alone, and from the board that the player was looking at.
 */
export function createDiary() {
  const [dailies, openers, boards, reviews, choices, rounds] = [[], [], [], [], [], []];
  const unlimitedBoards = new Map();

  function noteDaily(entry, game, moves, seen) {
    const { day } = moves[0].target;
    const shown = KINDS.get(game).games.readDaily(seen, day);
    const start = { secret: moves[0].secret, guesses: [], revealed: false, elapsed: 0, ...shown };
    const steps = [{ ...start, hints: shown?.hints.length ?? 0 }];
    for (const move of moves) steps.push(afterAction(steps.at(-1), move));
    dailies.push(...steps.slice(1).map((state) => ({ ...entry, game, day, state })));
  }

  /** A board whose every word has been found offers no hint. */
  function noteBoard(entry, { board, game }, seen) {
    const shown = readQuartiles(seen, board);
    const isFinished = shown?.words.every((word) => shown.found.includes(word));
    if (!isFinished) boards.push({ ...entry, day: Number(board.id), ...game });
  }

  /** Notes moves that a device has saved, with the records that it showed before them. */
  function noteMoves(device, moves, { prefix }, seen) {
    const [move] = moves;
    const entry = { device, epoch: epochOf(seen), wasOutdated: device.isOutdated() };
    if (move.opener)
      openers.push({ ...entry, ...move, game: gameOfMoves(prefix.replace('strict-', '')) });
    else if ('skill' in move) reviews.push({ ...entry, ...move });
    else if (move.action === 'new') rounds.push({ ...entry, game: gameOfMoves(prefix) });
    else if (move.target) noteDaily(entry, gameOfMoves(prefix), moves, seen);
    else if (move.board.mode === 'daily') noteBoard(entry, move, seen);
    else if (move.board.mode === 'unlimited') {
      const tiles = move.game.tiles.join();
      unlimitedBoards.set(tiles, [...(unlimitedBoards.get(tiles) ?? []), entry]);
    }
  }

  /** A reset clears what was played before it, but for the dailies from its day on. */
  const standsIn = (records) => (entry) =>
    isSame(entry.epoch, epochOf(records)) || entry.day >= epochOf(records).day;

  function faultsInDaily({ game, day, state, device, wasOutdated }, records) {
    const shown = KINDS.get(game).games.readDaily(records, day);
    const copies = dailies.filter((one) => one.game === game && one.day === day);
    const name = `${game} on day ${day}`;
    if (!shown || progressOf(shown) < progressOf(state)) return [`lost: a move of ${name}`];
    if (!copies.some((one) => isSame(one.state.guesses, shown.guesses)))
      return [`made up: the guesses of ${name}`];
    const isOnlyCopy = copies.every(
      (one) => one.device === device && isSame(one.epoch, copies[0].epoch),
    );
    // The first release holds another device's hints only inside its copy of the game, and drops them
    // with it. They are still owed to the device that took them.
    const wentWithCopy =
      wasOutdated && !isSame(shown.guesses.slice(0, state.guesses.length), state.guesses);
    // A game that was finished elsewhere stands as it was played there.
    if (shown.hints.length < state.hints && !wentWithCopy && (isOnlyCopy || !isOver(shown)))
      return [`lost: a hint of ${name}`];
    if (shown.hints.length > Math.max(...copies.map((one) => one.state.hints)))
      return [`made up: a hint of ${name}`];
    return isOnlyCopy && shown.elapsed < state.elapsed ? [`lost: the time of ${name}`] : [];
  }

  function faultsInOpener({ game, day, opener }, records) {
    const shown = KINDS.get(game).games.readDaily(records, day);
    return shown?.guesses[0] === opener &&
      !wasDailyBegunStrictly(KINDS.get(game), records, day, shown)
      ? [`lost: strict mode of ${game} on day ${day}`]
      : [];
  }

  function faultsInBoard({ day, found, hints }, records) {
    const shown = readQuartiles(records, dailyBoard(day));
    const isWhole =
      found.every((word) => shown?.found.includes(word)) &&
      hints.every((hint) => shown?.hints.includes(hint));
    return isWhole ? [] : [`lost: a word or a hint of Quartiles on day ${day}`];
  }

  const languageOf = ({ game }) => (game.includes(':') ? game.slice(0, 2) : 'en');

  const faultsInReview = (review, records) =>
    readScores(records, languageOf(review)).some(
      ({ at, skill, luck }) => at === review.at && skill === review.skill && luck === review.luck,
    )
      ? []
      : ['lost: a review'];

  const faultsInChoice = ({ key, value }, records) =>
    isSame(records[key], value) ||
    (records[key]?.stamp >= value.stamp &&
      choices.some((other) => other.key === key && isSame(other.value, records[key])))
      ? []
      : [`lost: ${key}`];

  function faultsIn(records, isOwed) {
    const owed = (entries) => entries.filter(standsIn(records)).filter(isOwed);
    return [
      ...owed(dailies).flatMap((entry) => faultsInDaily(entry, records)),
      ...owed(openers).flatMap((entry) => faultsInOpener(entry, records)),
      ...owed(boards).flatMap((entry) => faultsInBoard(entry, records)),
      ...owed(reviews).flatMap((entry) => faultsInReview(entry, records)),
      ...choices.filter(isOwed).flatMap((entry) => faultsInChoice(entry, records)),
    ];
  }

  function faultsInStats(records, isKept) {
    const faults = [];
    const owed = (entries) => entries.filter(standsIn(records)).filter(isKept);
    for (const [game, kinds] of WITH_TALLIES) {
      const counted = playedIn(readUnlimitedStats(kinds, records));
      const played = rounds.filter((one) => one.game === game);
      if (counted < owed(played).length) faults.push(`lost: an Unlimited game of ${game}`);
      if (counted > played.length) faults.push(`counted twice: an Unlimited game of ${game}`);
    }
    for (const [game, { results }] of WITH_DAILIES) {
      const played = dailies.filter((one) => one.game === game);
      const shown = (day) => results.readDay(records, day);
      const outcomeOn = (day) => (shown(day) === 'lost' ? 1 : shown(day) ? 2 : 0);
      if (owed(played).some(({ day, state }) => outcomeOn(day) < outcomeOf(state)))
        faults.push(`lost: a result of ${game}`);
      for (const day of results.readDays(records).keys()) {
        if (!played.some((one) => one.day === day && outcomeOf(one.state) === outcomeOn(day)))
          faults.push(`made up: a result of ${game}`);
      }
    }
    for (const { game, day } of dailies.filter((one) => one.game.startsWith('Wordle'))) {
      const shown = KINDS.get(game).games.readDaily(records, day);
      const isChosen = (one) =>
        one.game === game && one.day === day && one.opener === shown.guesses[0];
      if (
        shown &&
        wasDailyBegunStrictly(KINDS.get(game), records, day, shown) &&
        !openers.some(isChosen)
      )
        faults.push(`made up: strict mode of ${game}`);
    }
    // A board that two devices have each taken further is two games.
    const turns = [...unlimitedBoards.values()];
    const branches = turns.map((all) =>
      all.length > 2 ? new Set(all.slice(1).map((one) => one.device)).size : 1,
    );
    const counted = sum(unlimitedBoardsIn(records));
    if (counted > sum(branches)) faults.push('counted twice: a board');
    if (counted < owed(turns.map(([dealt]) => dealt)).length) faults.push('lost: a board');
    return faults;
  }

  return {
    noteMoves,
    /** Notes a setting or a link. */
    noteChoice: (device, key, value) => choices.push({ device, key, value }),
    /** What a device lacks of what was done on it. */
    faultsOn: (device, records) => faultsIn(records, (entry) => entry.device === device),
    /** What a device lacks, once sync has settled, of what was done on any of these. */
    faultsAfterSync(devices, records) {
      const isKept = ({ device }) => devices.includes(device);
      // Only the dailies of today and yesterday are sent, and only the latest reviews.
      const isSent = (entry) =>
        'skill' in entry
          ? reviews.filter(({ at }) => at >= entry.at).length <= REVIEWS_SYNCED
          : !entry.day || [0, 1].includes(entry.device.today() - entry.day);
      return [
        ...faultsIn(records, (entry) => isKept(entry) && isSent(entry)),
        ...faultsInStats(records, isKept),
      ];
    },
  };
}
