import { type Game, missingWords } from './game.ts';
import { quartilesOf, spell } from './puzzle.ts';

export const AIMS = ['quartile', 'shorter'] as const;

/** The kind of word that a hint is for. */
export type Aim = (typeof AIMS)[number];

/** What the hints so far have told of one word. */
export type Clue = { word: string; hasMeaning: boolean; tiles: string[] };

/** A word's length, its meaning, then its tiles, stopping before the last. */
function stepsFor(word: string, game: Game): string[] {
  const tiles = spell(word, game.tiles).slice(0, -1);
  return ['length', 'meaning', ...tiles.map((_, index) => `tile${index + 1}`)].map(
    (step) => `${word}:${step}`,
  );
}

/** The unfound words of that kind: those already hinted at first, then those of more tiles. */
function wordsFor(game: Game, aim: Aim): string[] {
  const size = (word: string): number => spell(word, game.tiles).length;
  const isHinted = (word: string): number => Number(game.hints.includes(`${word}:length`));
  return missingWords(game)
    .filter((word) => quartilesOf(game.tiles).includes(word) === (aim === 'quartile'))
    .sort((a, b) => isHinted(b) - isHinted(a) || size(b) - size(a));
}

/** The next hint to take, if any is left. */
export function nextHint(
  game: Game,
  aim: Aim,
  skipped: readonly string[] = [],
): string | undefined {
  return wordsFor(game, aim)
    .flatMap((word) => stepsFor(word, game))
    .find((hint) => !game.hints.includes(hint) && !skipped.includes(hint));
}

/** The clues to words that are still unfound. */
export function cluesFor(game: Game, aim: Aim): Clue[] {
  return wordsFor(game, aim)
    .filter((word) => game.hints.includes(`${word}:length`))
    .map((word) => ({
      word,
      hasMeaning: game.hints.includes(`${word}:meaning`),
      tiles: spell(word, game.tiles)
        .filter((_, index) => game.hints.includes(`${word}:tile${index + 1}`))
        .map((place) => game.tiles[place] ?? ''),
    }));
}
