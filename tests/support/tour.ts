import { dayAt, monthOf } from '../../lib/calendar/day.ts';
import { dailyBoard, savedGamesKey } from '../../lib/games/quartiles/records/games.ts';
import { dailyRanks } from '../../lib/games/quartiles/records/results.ts';
import { newGame } from '../../lib/games/quartiles/rules/game.ts';
import { ENGLISH_KINDS } from '../../lib/games/wordle/records/kinds.ts';
import local from '../fixtures/local-1.json';
import { PUZZLE, QUARTILE_WORDS } from './boards.ts';
import { until } from './browser.ts';
import { game, MISSES, unlimited } from './games.ts';
import { click, guess, see, text } from './player.ts';

const today = dayAt(Date.now());
export const dailyWith = (found) => ({
  'game.1': 'quartiles',
  [savedGamesKey(dailyBoard(today))]: { [today]: { ...newGame(PUZZLE), found } },
});

const keys = (typed) => (page) => page.keyboard.type(typed);
const fill =
  (...values) =>
  async (page) => {
    const topmost = (await page.$$('dialog[open]')).at(-1);
    const fields = await topmost.$$('input, textarea');
    for (const [index, value] of values.entries()) await fields[index].type(value);
  };
async function typeRevealed(page) {
  const words = (await text(page, '.status-line')).match(/[A-Z]{5}/g);
  await guess(page, ...words);
}
const refuseClipboard = (page) =>
  page.evaluate(() => {
    navigator.clipboard.writeText = () => Promise.reject();
  });
async function close(page) {
  const count = () => page.$$eval('dialog', (all) => all.length);
  const before = await count();
  await click(page, 'Close');
  await until(async () => (await count()) < before);
}

/**
 * Walks that between them reach every screen and dialog. A step is a control to click or a thing to
 * do. One in a pair leads to a screen, known by the words beside it.
 */
export const TOURS = {
  Wordle: {
    path: 'popup.html',
    records: unlimited('crane', ['train']),
    steps: [
      [keys('crana'), 'Not a known word'],
      ['Stats', 'Wins by'],
      close,
      ['Archive', 'Won later'],
      close,
      ['Reveal', 'Reveal the word?'],
      close,
      ['How it works', 'DOLLY'],
      close,
      ['Language of the words', 'Nederlands'],
      close,
      ['By ', 'Made with'],
      close,
      ['Settings', 'Hard mode'],
      ['Open a link', 'someone shared'],
      [keys('nonsense\n'), 'This is not a link'],
      close,
      'Coach',
      ['Take a hint', 'left.'],
      ['Challenge', 'Pick a word'],
      [fill('zephyrx'), 'not in the dictionary'],
      close,
      'Coach',
      ['Review a game', 'Your guesses'],
      ['Review', 'answer'],
      close,
      'Backspace',
      [keys('e\n'), 'Solved in'],
      refuseClipboard,
      ['Share', 'refused the clipboard'],
      close,
      ['Review', 'The coach’s own game'],
    ],
  },
  'strict and evasive Wordle': {
    path: 'popup.html',
    records: { ...unlimited('crane'), 'flag.1.welcomed': true },
    steps: [
      'Settings',
      'Strict mode',
      'Evasive',
      close,
      [keys('fuzzy\nfuzzy\n'), 'cannot'],
      'Settings',
      'Hard mode',
      close,
      keys('\nfuzzy\nfuzzy\nfuzzy\nfuzzy\nfuzzy\n'),
      ['Coach', 'no word to give hints'],
      close,
      'Reveal',
      ['Reveal', 'The word is'],
      [typeRevealed, 'Game over'],
      ['Review', 'The coach’s own game'],
    ],
  },
  Quad: {
    path: 'popup.html',
    records: {},
    steps: [
      'Quad',
      [keys('crane\nmo'), 'crane'],
      ['How to play', 'four marks'],
      close,
      ['Reveal', 'Reveal the words?'],
      ['Reveal', 'The words are'],
      keys('ist\n'),
      [typeRevealed, 'Game over'],
      ['Review', 'The coach’s own game'],
    ],
  },
  Quartiles: {
    path: 'popup.html',
    records: dailyWith(['powerhouse', 'war']),
    steps: [
      [keys('agricult'), 'Words 2/'],
      'Hints',
      ['A Quartile', 'letters'],
      close,
      ['Stats', 'Boards by rank'],
      close,
      ['Archive', 'Expert later'],
      close,
      ['How to play', 'Ranks'],
      close,
      ['Settings', 'Your data'],
      close,
      ['More', 'Cosmos'],
      ['Create', 'five words'],
      ['Cut into', 'A word is needed'],
      fill('butterfly', 'dragonfly', 'grasshopper', 'caterpillar', 'centipede'),
      ['Cut into', 'top score'],
      ['Play', 'Words 0/'],
      ['More', 'Made and shared'],
      ['Remove', 'Remove this board?'],
      ['Remove', 'Words 2/'],
      close,
      ['Words', 'Pick a word'],
      ['Enough for today', 'No answer is shown'],
      close,
      ['Give up…', 'Give up?'],
      ['Give up', 'missed, '],
      [close, 'Ended at'],
    ],
  },
  'an Unlimited board': {
    path: 'play.html',
    records: {
      'game.1': 'quartiles',
      'quartiles-place.1': { mode: 'unlimited', id: '1', setOn: today, chosen: true },
      'quartiles-table.1.unlimited': {
        round: 1,
        recent: [],
        game: { ...newGame(PUZZLE), found: ['war'] },
      },
    },
    steps: [
      ['New board', 'Leave this board?'],
      close,
      [
        keys(
          `${[...QUARTILE_WORDS, 'admitted', 'cultural', 'warranted', 'thwarted', 'thermos', 'tatted'].join('\n')}\n`,
        ),
        'Play on for Perfect',
      ],
    ],
  },
  'the new tab': {
    path: 'newtab.html',
    ready: '.day-actions',
    records: {
      ...unlimited('crane', ['train']),
      ...dailyWith([...PUZZLE.words]),
      'game.1': 'wordle',
      'all-done.1': today,
      ...dailyRanks.entryWith({}, today, 'HH'),
      ...ENGLISH_KINDS.results.entryWith({}, today, 'BAA'),
      [ENGLISH_KINDS.games.key(monthOf(today))]: {
        [today]: game('crane', MISSES, { begunOn: today, endedOn: today }),
      },
    },
    steps: [
      [keys('cr'), 'Done for today'],
      ['Add a link', 'From the browser'],
      [keys('mail\n'), 'not a web address'],
      keys('.example.org\n'),
      ['Edit the links', 'mail.example.org'],
      ['Change', 'Name (optional)'],
      'Cancel',
      ['Remove', 'was removed'],
      close,
      ['Play another', 'New Game'],
      ['How it works', 'DOLLY'],
      'How it works',
      ['Daily', 'Next daily'],
      ['Next daily', 'Game over'],
      ['Quartiles', 'Next daily'],
      ['Next daily', 'Perfect!'],
    ],
  },
  Friends: {
    path: 'play.html',
    records: unlimited('crane'),
    steps: [
      ['Friends', 'Compare with your family'],
      fill('Mum: Wordle 2,000 4/6\nBen: Wordle 2,000 3/6'),
      ['Read it', '2 results found'],
      ['Add to the table', 'Head to head'],
      ['People', '2 people'],
      [(page) => page.select('[aria-label="Merge Mum into"]', 'Ben'), 'Merge two names?'],
      close,
      ['Remove Ben', 'Remove this person?'],
      close,
      ['Delete this group', 'is deleted from this device'],
    ],
  },
  'the welcome': {
    path: 'popup.html',
    records: {},
    steps: [
      [keys('a'), 'Play it the classic way'],
      ['Bring your streak', 'Win %'],
      [fill('20', '50', '1', '2', '1'), 'six bars'],
      ['Preview', 'contradict each other'],
      'Paste',
      fill('Hello'),
      ['Preview', 'Type your figures in'],
    ],
  },
  'the player’s data': {
    path: 'play.html',
    records: { ...local, 'flag.1.damageFound': true },
    steps: [
      [keys('a'), 'damaged'],
      ['Settings', 'not a backup'],
      ['Remove', 'Remove this record?'],
      close,
      ['Send to my other device', 'recent daily results'],
      close,
      ['Reset stats', 'Export a backup first'],
      ['Reset', 'were reset'],
      ['Undo', 'was undone'],
      ['Import', 'Choose a file'],
      ['Type in', 'Win %'],
      ['Preview', 'Played is missing'],
      ['Paste', 'a saved record'],
      fill('{"gamesPlayed":3,"gamesWon":2,"currentStreak":1,"maxStreak":1,"guesses":{}}'),
      ['Preview', 'What changes'],
    ],
  },
};

/** Takes a walk, and calls `look` at each screen with its name. */
export async function takeTour(page, { steps }, look) {
  for (const step of steps) {
    const [action, sign] = [step].flat();
    await (typeof action === 'string' ? click(page, action) : action(page));
    if (!sign) continue;
    await see(page, sign);
    await look(sign);
  }
}
