import { BRAND } from '../../lib/brand.ts';
import { dayAt } from '../../lib/calendar/day.ts';
import { writeDigits } from '../../lib/daily/year.ts';
import { dailyRanks } from '../../lib/games/quartiles/records/results.ts';
import { EXPERT } from '../../lib/games/quartiles/rules/game.ts';
import { quartilesOf } from '../../lib/games/quartiles/rules/puzzle.ts';
import { loadThemes } from '../../lib/games/quartiles/rules/puzzle-files.ts';
import { ENGLISH_KINDS } from '../../lib/games/wordle/records/kinds.ts';
import { newGame } from '../../lib/guessing/game.ts';
import { applyMove } from '../../lib/guessing/records/apply-move.ts';
import { links } from '../../lib/storage/kinds/links.ts';
import type { Records } from '../../lib/storage/store.ts';

/** A page, what is stored when it opens, what is typed on it, and the button that is then clicked. */
export type Scene = {
  page: 'popup' | 'newtab';
  caption: string;
  records: Records;
  keys?: string;
  button?: string;
};

const DARK = { 'setting.1.theme': { value: 'dark', stamp: 1 } };

/** Five weeks of dailies up to yesterday, won in these numbers of guesses. */
function recentWins(): Records {
  const records = {};
  [...'43453424354463345434523445344353443'].forEach((count, index) => {
    const day = dayAt(Date.now()) - 1 - index;
    const target = { mode: 'daily', day, begunOn: day, playedOn: day } as const;
    const guesses = [
      ...['fuzzy', 'jumps', 'vivid', 'crwth', 'boggy'].slice(0, Number(count) - 1),
      'plant',
    ];
    guesses.forEach((guess, row) => {
      const move = {
        id: 'screenshots0',
        at: 0,
        target,
        secret: 'plant',
        hard: false,
        elapsed: 48_000 + index * 3000,
      };
      Object.assign(
        records,
        applyMove(ENGLISH_KINDS, records, { ...move, action: 'guess', guess, row }),
      );
    });
  });
  return records;
}

const LINKS = Object.entries({
  Mail: 'mail.example.com',
  Calendar: 'calendar.example.com',
  Wikipedia: 'wikipedia.org',
  News: 'news.example.org',
  Maps: 'openstreetmap.org',
  Music: 'music.example.net',
}).map(([name, host], order) =>
  links.entry({ stamp: 1, link: { name, url: `https://${host}/`, order } }, `screenshots${order}`),
);

function recentExperts(): Records {
  const records = {};
  for (const back of [1, 2, 3, 4, 6]) {
    const day = dayAt(Date.now()) - back;
    Object.assign(records, dailyRanks.entryWith(records, day, writeDigits(EXPERT, EXPERT)));
  }
  return records;
}

const PLAYER: Records = Object.assign(recentWins(), recentExperts(), ...LINKS);

// No picture gives a daily away.
const UNLIMITED = { round: 1, decks: {} };
const IN_UNLIMITED = { mode: 'unlimited', day: 1, setOn: dayAt(Date.now()), chosen: true };
const wordle = {
  ...PLAYER,
  'wordle-unlimited.1': { ...UNLIMITED, game: newGame('plant', false) },
  'wordle-place.1': IN_UNLIMITED,
};
const [, found = '', begun = ''] = quartilesOf((await loadThemes()).get('cosmos')?.tiles ?? []);

export const SCENES = {
  popup: {
    page: 'popup',
    caption: `${BRAND.games.wordle}, one click away. Daily or unlimited. Always offline.`,
    records: wordle,
    keys: 'raise\nchalk\npla',
  },
  quartiles: {
    page: 'popup',
    caption: `${BRAND.games.quartiles}: join the tiles into words. A new board every day.`,
    records: {
      ...DARK,
      'game.1': 'quartiles',
      'quartiles-place.1': { mode: 'theme', id: 'cosmos', setOn: 1, chosen: true },
    },
    keys: `${found}\n${begun.slice(0, 7)}`,
  },
  quad: {
    page: 'popup',
    caption: `${BRAND.games.quad}: four words at once. In seven languages.`,
    records: {
      'game.2': 'quad',
      'quad-en-unlimited.1': { ...UNLIMITED, game: newGame('plant chord mercy pilot', false) },
      'quad-en-place.1': IN_UNLIMITED,
    },
    keys: 'raise\ncount\nchord\nimply\npil',
  },
  coach: {
    page: 'popup',
    caption: 'A coach that tells skill from luck, guess by guess.',
    records: wordle,
    keys: 'raise\nchalk\nplant\n',
    button: 'Review',
  },
  stats: {
    page: 'popup',
    caption: 'Streaks that follow you. No sign-up, no tracking.',
    records: {
      ...wordle,
      ...DARK,
      'wordle-place.1': {
        mode: 'daily',
        day: dayAt(Date.now()),
        setOn: dayAt(Date.now()),
        chosen: true,
      },
    },
    button: 'Stats',
  },
  'new-tab': { page: 'newtab', caption: '', records: wordle, keys: 'raise\nchalk\npla' },
} satisfies Record<string, Scene>;
