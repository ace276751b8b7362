import { normalizePath, type Rolldown } from 'vite';
import { GAMES } from '../../lib/games/index.ts';
import { LANGUAGE_TAGS } from '../../lib/languages/tags.ts';

// A group takes the files that match it and all that they import, unless an earlier group has
// them. Left alone, the bundler would cut a first screen into some twenty-five files.

/** What the boards of several games are built on. `size.test.ts` fails if one is missing here. */
const FOR_EVERY_BOARD = [
  'components/shared/(Segments|StatusLine|single-click|format|use-cover|use-keys)',
  'lib/(daily/(device|results|saved-games|status)|models/(input-queue|daily/(?!report))|random/hash)',
  'lib/languages/english',
  'icons/(delete|lightbulb)\\.',
];

function groupsOf(patterns: Record<string, string[]>): Rolldown.CodeSplittingGroup[] {
  return Object.entries(patterns).map(([name, paths], index, all) => {
    const pattern = new RegExp(`[/:](${paths.join('|')})`);
    return { name, priority: all.length - index, test: (id) => pattern.test(normalizePath(id)) };
  });
}

/** A translation's first part is one request. */
const FIRST_TEXTS = Object.fromEntries(
  LANGUAGE_TAGS.map((tag) => [`text-${tag}`, [`lib/messages/${tag}/first-screen`]]),
);

/** A game's records are apart from its screen, since its card on the new tab needs only them. */
export const EXTENSION_CHUNKS = groupsOf({
  // WXT's module is empty in a build, and would be a file of its own.
  shell: [
    'entrypoints/mount/',
    'wxt-html-plugins',
    'components/app/GamePanel',
    'lib/models/flags',
    ...FOR_EVERY_BOARD,
  ],
  ...Object.fromEntries(
    GAMES.flatMap(({ id }) => [
      [`${id}-records`, [`lib/games/${id}/records/board`]],
      [id, [`components/games/${id}/screen`]],
    ]),
  ),
  ...FIRST_TEXTS,
});

export const SITE_CHUNKS = groupsOf({
  shell: ['entrypoints/web/main', ...FOR_EVERY_BOARD],
  ...Object.fromEntries(
    GAMES.map(({ id }) => [id, [`components/games/${id}/screen`, `lib/games/${id}/records/board`]]),
  ),
  ...FIRST_TEXTS,
});

export const WIDGET_CHUNKS = groupsOf({
  shell: ['entrypoints/package/tilebreak', ...FOR_EVERY_BOARD],
  ...FIRST_TEXTS,
  'typed-words': ['lib/languages/typed', 'lib/widget/list-words', 'lib/sharing/caption'],
  ...Object.fromEntries(
    GAMES.map(({ id }) => [
      id,
      [`entrypoints/widget/${id}-options`, `lib/games/${id}/records/board`],
    ]),
  ),
});
