// What it takes to read attributes as frameworks write them.

const FLAGS = ['no-storage', 'hard-mode', 'no-repeat'];

/** Before an element is defined, a framework writes its `hardMode` property as the attribute `hardmode`. */
const aliasOf = (attribute: string): string => attribute.replace('-', '');

export const withAliases = (attributes: string[]): string[] => [
  ...new Set([...attributes, ...attributes.map(aliasOf)]),
];

/** The attribute that a name stands for, which is itself unless it is an alias. */
export const attributeFor = (name: string): string =>
  [...FLAGS, 'storage-key', 'list-id', 'days-off'].find(
    (attribute) => aliasOf(attribute) === name,
  ) ?? name;

/** Vue writes a false flag as the text "false". */
export const isOff = (attribute: string, value: string | null): boolean =>
  FLAGS.includes(attribute) && value?.toLowerCase() === 'false';

/** The attribute's value for what a flag's property is set to. */
export const flagText = (value: unknown): string | null => (value && value !== 'false' ? '' : null);
