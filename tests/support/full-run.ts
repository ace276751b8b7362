/** `npm run simulate` runs every seed. `npm test` runs a quick share of them. */
export const IS_FULL_RUN = process.env.npm_lifecycle_event === 'simulate';
