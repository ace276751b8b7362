export type Site = { url: string; title: string };

/** The browser's most-visited sites, which need the player's permission. */
export type TopSites = {
  /** Must be called straight from a click. Resolves to whether the player agreed. */
  request(): Promise<boolean>;
  release(): Promise<void>;
  /** None without the permission. */
  list(): Promise<Site[]>;
};
