/** Every name that a publisher may want to change. */
export const BRAND = {
  product: 'Tilebreak',
  /** The edition that leaves the new tab alone. */
  popupEdition: 'Tilebreak Popup',
  games: { wordle: 'Wordle', quartiles: 'Quartiles', quad: 'Quad' },
  /** The address of the published site, or '' for none. `TILEBREAK_SITE` overrules it. */
  site: '',
  /** Where the source is published, or '' for nowhere. `TILEBREAK_SOURCE` overrules it. */
  source: '',
};
