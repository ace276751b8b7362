/** Every name that a publisher may want to change. */
export const BRAND = {
  product: 'Tilebreak',
  /** The edition that leaves the new tab alone. */
  popupEdition: 'Tilebreak Popup',
  authors: 'The Tilebreak authors',
  games: { wordle: 'Wordle', quartiles: 'Quartiles', quad: 'Quad' },
  /** The address of the published site, or '' for none. Shared results end with it. */
  site: '',
};
