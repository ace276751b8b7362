import { type Control, usualControls } from './options.ts';

/** What a site's owner has chosen. An empty text leaves the choice to the game or its player. */
export type Design = {
  /** `ours` for the built-in puzzles, or the id of one of the game's kinds of own puzzle. */
  puzzle: string;
  /** What was typed or picked in the game's own fields, by name. */
  fields: Partial<Record<string, string>>;
  mode: string;
  theme: string;
  isSaved: boolean;
  /** Missing until the owner changes the puzzle's usual ones. */
  controls?: readonly Control[];
  /** By CSS property. */
  colours: Record<string, string>;
};

/** An attribute's value, or `false` or nothing to leave it out. */
export type AttributeValues = Record<string, string | false | undefined>;

/** How a design becomes one game's element. */
export type SnippetRules = {
  tag: string;
  isSinglePuzzle(design: Design): boolean;
  isDailyList?(design: Design): boolean;
  attributesOf(design: Design): AttributeValues;
  /** The design has a fault that the element would not report. */
  isFaulty?(design: Design): boolean;
};

export type Markup = { tag: string; attributes: [name: string, value: string][] };

export const controlsOf = (rules: SnippetRules, design: Design): readonly Control[] =>
  design.controls ?? usualControls(rules.isSinglePuzzle(design), rules.isDailyList?.(design));

export function markupOf(rules: SnippetRules, design: Design): Markup {
  const style = Object.entries(design.colours).map(([name, colour]) => `${name}: ${colour}`);
  const values: AttributeValues = {
    mode: !rules.isSinglePuzzle(design) && (design.mode || undefined),
    ...rules.attributesOf(design),
    theme: design.theme || undefined,
    controls: design.controls?.join(' '),
    'no-storage': !design.isSaved && '',
    style: style.join('; ') || undefined,
  };
  return {
    tag: rules.tag,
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
