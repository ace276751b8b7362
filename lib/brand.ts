/** Every name that a publisher may want to change. */
export const BRAND = {
  product: 'Tilebreak',
  authors: 'The Tilebreak authors',
  games: { wordle: 'Wordle', quartiles: 'Quartiles' },
  /** The address of the published site, or '' for none. Shared results end with it. */
  site: '',
};
