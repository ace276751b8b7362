import type { Day } from '../calendar/day.ts';
import {
  type AttributeValues,
  blankDesign,
  controlsOf,
  type Design,
  type SnippetRules,
  storageKeyFor,
  usualControlsOf,
  withControls,
} from './design.ts';
import { readOptions } from './options.ts';

/** An element as data. Its styles are by CSS property. */
export type Markup = {
  tag: string;
  attributes: Record<string, string>;
  styles: Record<string, string>;
};

export function markupOf(rules: SnippetRules, design: Design, today: Day): Markup {
  const controls = controlsOf(rules, design).join(' ');
  const values: AttributeValues = {
    mode: !rules.isSinglePuzzle(design) && (design.mode || undefined),
    ...rules.attributesOf(design, today),
    'share-title': design.title.trim() || undefined,
    theme: design.theme || undefined,
    controls: controls !== usualControlsOf(rules, design).join(' ') && controls,
    'no-storage': !design.isSaved && '',
    ...design.others,
  };
  const given = Object.entries(values).flatMap(([name, value]): [string, string][] =>
    typeof value === 'string' ? [[name, value]] : [],
  );
  return { tag: rules.tag, attributes: Object.fromEntries(given), styles: design.styles };
}

/**
 * The design that makes this element again, on the progress that its players have.
 *
 * @param spareId For an element that has no id of its own.
 * @throws OptionError
 */
export function designOf(
  rules: SnippetRules,
  { attributes, styles }: Markup,
  spareId: string,
): Design {
  const { mode = '', theme = '', controls } = readOptions(attributes);
  const { puzzle, id, ...own } = rules.designFrom(attributes);
  const [key = '', start] = [attributes['storage-key'], storageKeyFor('')];
  const others = Object.entries(attributes).filter(([name]) =>
    ['storage-key', 'id', 'class'].includes(name),
  );
  const design: Design = {
    ...blankDesign(id ?? (key.startsWith(start) ? key.slice(start.length) : spareId), rules.tag),
    puzzles: { [rules.tag]: puzzle },
    mode,
    ...own,
    title: attributes['share-title'] ?? '',
    theme,
    isSaved: !('no-storage' in attributes),
    styles,
    others: Object.fromEntries(others),
  };
  return controls ? withControls(rules, design, controls) : design;
}
