import type { GameDefinition } from '../games/definition.ts';
import { GAMES } from '../games/index.ts';

const COMMON_TEXTS = ['mode', 'theme', 'controls', 'words', 'storage-key', 'share-title'];
const COMMON_FLAGS = ['no-storage'];

const attributesOf = ({ attributes }: GameDefinition): string[] => [
  ...COMMON_TEXTS,
  ...COMMON_FLAGS,
  ...(attributes?.texts ?? []),
  ...(attributes?.flags ?? []),
];

/** Every attribute that some game's element has. */
export const ATTRIBUTES = [...new Set(GAMES.flatMap(attributesOf))];

const FLAGS = [...COMMON_FLAGS, ...GAMES.flatMap(({ attributes }) => attributes?.flags ?? [])];

/** Before an element is defined, a framework writes its `noStorage` property as the attribute `nostorage`. */
const aliasOf = (attribute: string): string => attribute.replace('-', '');

export const observedAttributesOf = (game: GameDefinition): string[] => [
  ...new Set(attributesOf(game).flatMap((attribute) => [attribute, aliasOf(attribute)])),
];

/** The attribute that a name stands for, which is itself unless it is an alias. */
export const attributeFor = (name: string): string =>
  ATTRIBUTES.find((attribute) => aliasOf(attribute) === name) ?? name;

/** Vue writes a false flag as the text "false". */
export const isOff = (attribute: string, value: string | null): boolean =>
  FLAGS.includes(attribute) && value?.toLowerCase() === 'false';

/** The attribute's value for what a flag's property is set to. */
export const flagText = (value: unknown): string | null => (value && value !== 'false' ? '' : null);
