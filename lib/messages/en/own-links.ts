import { LIMITS, type LinkProblem } from '../../links/address.ts';

/** The new tab's links. */
export const ownLinkMessages = {
  catalogName: 'ownLink' as const,
  title: 'Links',
  add: 'Add',
  addTitle: 'Add a link',
  edit: 'Edit',
  editLinks: 'Edit the links',
  address: 'Address',
  name: 'Name (optional)',
  save: 'Save',
  cancel: 'Cancel',
  fromBrowser: 'From the browser',
  earlier: (name: string): string => `Move ${name} earlier`,
  later: (name: string): string => `Move ${name} later`,
  change: (name: string): string => `Change ${name}`,
  remove: (name: string): string => `Remove ${name}`,
  moved: (name: string, place: number, all: number): string => `${name} is ${place} of ${all}.`,
  removed: (name: string): string => `${name} was removed.`,
  undo: 'Undo',
  problems: {
    empty: 'Type or paste an address, such as wikipedia.org.',
    'not-an-address': 'This is not a web address. One looks like wikipedia.org.',
    'not-a-web-page': 'Only http and https addresses can be links.',
    'has-password': 'This address has a password in it, and links are synced. Take it out first.',
    'too-long': `This address is over ${LIMITS.address.toLocaleString('en')} characters, the limit for a link.`,
    'name-too-long': `A name can have up to ${LIMITS.name} characters.`,
    'too-many': `There is room for ${LIMITS.links} links. Remove one first.`,
    'already-there': 'You already have this link.',
  } satisfies Record<LinkProblem, string>,
};
