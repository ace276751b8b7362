import { captionProblem } from '../sharing/code.ts';
import { makeCode } from '../sharing/link.ts';
import { lengthProblem, plainWord } from '../words/typed.ts';
import { type Control, usualControls, wordsIn } from './options.ts';

/** What a site's owner has chosen. An empty text leaves the choice to the game or its player. */
export type Design = {
  game: 'wordle' | 'quartiles';
  puzzle: 'ours' | 'secret' | 'list' | 'board';
  secret: string;
  clue: string;
  list: string;
  board: string;
  start: string;
  mode: string;
  length: string;
  theme: string;
  isHard: boolean;
  isSaved: boolean;
  /** Missing until the owner changes the puzzle's usual ones. */
  controls?: readonly Control[];
  /** By CSS property. */
  colours: Record<string, string>;
};

export type Markup = { tag: string; attributes: [name: string, value: string][] };

const isSingle = ({ puzzle }: Design): boolean => puzzle === 'secret' || puzzle === 'board';

export const controlsOf = (design: Design): readonly Control[] =>
  design.controls ??
  usualControls(
    isSingle(design),
    design.puzzle === 'list' && (design.mode ? design.mode === 'daily' : !!design.start),
  );

export const clueProblemOf = ({ puzzle, clue }: Design): string | undefined =>
  puzzle === 'secret' ? captionProblem(clue.trim()) : undefined;

/** A code, so that the page's source does not show the word. A bad word stays, for the game to explain. */
function secretOf(design: Design): string {
  const { secret } = design;
  const word = plainWord(secret);
  return lengthProblem(word, 4, 8)
    ? secret
    : makeCode({ secret: word, clue: clueProblemOf(design) ? '' : design.clue.trim() });
}

export function markupOf(design: Design): Markup {
  const { game, puzzle } = design;
  const isWordle = game === 'wordle';
  const style = Object.entries(design.colours).map(([name, colour]) => `${name}: ${colour}`);
  const values: Record<string, string | false | undefined> = {
    mode: !isSingle(design) && (design.mode || undefined),
    secret: puzzle === 'secret' && secretOf(design),
    words: (puzzle === 'list' || puzzle === 'board') && wordsIn(design[puzzle]).join(' '),
    start: puzzle === 'list' && (design.start || undefined),
    length: isWordle && puzzle === 'ours' && (design.length || undefined),
    'hard-mode': isWordle && design.isHard && '',
    theme: design.theme || undefined,
    controls: design.controls?.join(' '),
    'no-storage': !design.isSaved && '',
    style: style.join('; ') || undefined,
  };
  return {
    tag: `${game}-game`,
    attributes: Object.entries(values).flatMap(([name, value]) =>
      typeof value === 'string' ? [[name, value] satisfies [string, string]] : [],
    ),
  };
}

const escaped = (text: string): string =>
  text.replace(/[&"<>]/g, (one) => `&#${one.charCodeAt(0)};`);

export function snippetOf({ tag, attributes }: Markup, script: string): string {
  const written = attributes.map(([name, value]) =>
    value || name === 'controls' ? ` ${name}="${escaped(value)}"` : ` ${name}`,
  );
  return `<script type="module" src="${escaped(script)}"></script>\n<${tag}${written.join('')}></${tag}>`;
}
