import { registry } from './registry.ts';

/** Every kind and setting that the first release has. This list never changes. */
export const FIRST_PREFIXES = [
  'aside.1.before-reset',
  'epoch.1',
  'flag.1',
  'game.1',
  'install.1',
  'move.1',
  'quartiles-creator.1',
  'quartiles-draft.1',
  'quartiles-games.1',
  'quartiles-place.1',
  'quartiles-results.1',
  'quartiles-table.1',
  'quartiles-tally.1',
  'quartiles-themes.1',
  'setting.1.hardMode',
  'setting.1.length',
  'setting.1.lockQuartiles',
  'setting.1.palette',
  'setting.1.realWordsOnly',
  'setting.1.shapes',
  'setting.1.showBadge',
  'setting.1.showTimer',
  'setting.1.strip',
  'setting.1.theme',
  'sync-status.1',
  'wordle-baseline.1',
  'wordle-draft.1',
  'wordle-extra.1',
  'wordle-games.1',
  'wordle-place.1',
  'wordle-results.1',
  'wordle-tally.1',
  'wordle-timer.1',
  'wordle-unlimited.1',
];

const known = (kinds) => kinds.filter(({ prefix }) => FIRST_PREFIXES.includes(prefix));

const kindsOf = (key) => known(registry.kindsOf(key));

/** Today's moves also write records that the first release does not, such as a late loss. */
const writingKnown = (kind) => ({
  ...kind,
  apply: (records, move) =>
    Object.fromEntries(
      Object.entries(kind.apply(records, move)).filter(([key]) => kindsOf(key).length > 0),
    ),
});

const moves = new Map(
  known(registry.games.flatMap((game) => game.moves)).map((kind) => [kind, writingKnown(kind)]),
);

const inFirstRelease = (kinds) => known(kinds).map((kind) => moves.get(kind) ?? kind);

const games = registry.games.map((game) => ({
  ...game,
  kinds: known(game.kinds),
  settings: known(game.settings),
  moves: inFirstRelease(game.moves),
}));

/** Stands in for the first release: today's code, with only the kinds that it has. */
export const firstRelease = {
  games,
  kinds: inFirstRelease(registry.kinds),
  settings: known(registry.settings),
  // Today's code sets aside what a reset clears under today's key, and has to read it again.
  kindsOf: (key) =>
    key.startsWith('aside.') ? registry.kindsOf(key) : inFirstRelease(registry.kindsOf(key)),
  kindOf: (key, value) => firstRelease.kindsOf(key).find((kind) => kind.claims?.(value) ?? true),
};
