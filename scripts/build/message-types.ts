import { type MessageFormatElement, parse, TYPE } from '@formatjs/icu-messageformat-parser';
import { readMessages, type SourceGroup } from './messages.ts';

export const CATALOG_FILE = 'lib/messages/catalog.ts';

const ANY_TEXT = 'string | number';
export const TAG = '() => Part';

const TYPES: Partial<Record<TYPE, string>> = {
  [TYPE.argument]: ANY_TEXT,
  [TYPE.number]: 'number',
  [TYPE.plural]: 'number',
  [TYPE.select]: 'string',
  [TYPE.date]: 'Date',
  [TYPE.time]: 'Date',
  [TYPE.tag]: TAG,
};

/** The type of each argument of a message, by its name. */
export function argumentsOf(message: string): Map<string, string> {
  const found = new Map<string, string>();
  function visit(element: MessageFormatElement): void {
    const type = TYPES[element.type];
    if (!type || !('value' in element)) return;
    if (type !== ANY_TEXT || !found.has(element.value)) found.set(element.value, type);
    if ('children' in element) element.children.forEach(visit);
    if ('options' in element)
      for (const { value } of Object.values(element.options)) value.forEach(visit);
  }
  parse(message).forEach(visit);
  return found;
}

function typeOf(entry: string | SourceGroup, indent: string): string {
  if (typeof entry !== 'string') {
    const lines = Object.entries(entry).map(([key, one]) => {
      const name = /^\w+$/.test(key) ? key : `'${key}'`;
      return `${indent}  ${name}: ${typeOf(one, `${indent}  `)};\n`;
    });
    return `{\n${lines.join('')}${indent}}`;
  }
  const found = [...argumentsOf(entry)];
  if (found.length === 0) return 'string';
  const values = `(values: { ${found.map(([name, type]) => `${name}: ${type}`).join('; ')} })`;
  return found.some(([, type]) => type === TAG)
    ? `<Part>${values} => string | Part | (string | Part)[]`
    : `${values} => string`;
}

/** TypeScript sees only `string` in a JSON file, so the arguments' types are written out. */
export const catalogSource = (): string =>
  `// Written by \`npm run messages\` from en.json.\n\nexport type Catalog = ${typeOf(readMessages('en'), '')};\n`;
