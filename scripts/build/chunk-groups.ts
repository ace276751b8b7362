import { normalizePath, type Rolldown } from 'vite';
import { GAMES } from '../../lib/games/index.ts';

// A group takes the files that match it and all that they import, unless an earlier group has
// them. Left alone, the bundler would cut a first screen into some twenty-five files.

/** What the boards of every game are built on. `size.test.ts` fails if one is missing here. */
const FOR_EVERY_BOARD = [
  'components/shared/(Segments|StatusLine|single-click|format|use-cover|use-keys)',
  'lib/(daily/(device|results|saved-games|status)|models/(input-queue|daily/(?!report))|random/(hash|id))',
  'lib/(languages/english|storage/is-object)',
  'icons/(delete|lightbulb)\\.',
];

/** What the boards of the guessing games are built on. */
const FOR_GUESSING = [
  'components/shared/guessing/(guessing-screen|parts|LetterStrip)',
  'lib/guessing/(records/kinds|model/(play|state))',
  'entrypoints/widget/run-reported',
];

/** What one game's board needs, and the other games only later. In that game's file, it would bring all of it along. */
const HELPERS = [
  'lib/(storage/canonical|random/seeded|models/make-move|calendar/schedule)',
  'components/shared/use-flag',
  '\0rolldown_dynamic_import_helper',
];

function groupsOf(patterns: Record<string, string[]>): Rolldown.CodeSplittingGroup[] {
  return Object.entries(patterns).map(([name, paths], index, all) => {
    const pattern = new RegExp(`(^|[/:])(${paths.join('|')})`);
    return { name, priority: all.length - index, test: (id) => pattern.test(normalizePath(id)) };
  });
}

/** A game's screen, or its element's options, with the records that its board reads. */
const gamesFrom = (entry: (id: string) => string): Record<string, string[]> =>
  Object.fromEntries(GAMES.map(({ id }) => [id, [entry(id), `lib/games/${id}/records/index`]]));

const screenOf = (id: string): string => `components/games/${id}/screen`;

export const EXTENSION_CHUNKS = groupsOf({
  // WXT's module is empty in a build, and would be a file of its own.
  shell: [
    'entrypoints/mount/',
    'wxt-html-plugins',
    'components/app/GamePanel',
    'lib/models/flags',
    ...FOR_EVERY_BOARD,
  ],
  guessing: FOR_GUESSING,
  helpers: HELPERS,
  ...gamesFrom(screenOf),
});

export const SITE_CHUNKS = groupsOf({
  shell: ['entrypoints/web/main', ...FOR_EVERY_BOARD],
  guessing: FOR_GUESSING,
  helpers: HELPERS,
  ...gamesFrom(screenOf),
});

export const WIDGET_CHUNKS = groupsOf({
  shell: ['entrypoints/package/tilebreak', ...FOR_EVERY_BOARD],
  'typed-words': ['lib/languages/typed', 'lib/widget/list-words', 'lib/sharing/caption'],
  guessing: FOR_GUESSING,
  helpers: HELPERS,
  ...gamesFrom((id) => `entrypoints/widget/${id}-options`),
});
