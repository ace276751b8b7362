export type Site = { url: string; title: string; icon?: string };

export type Permission = {
  /** Must be called straight from a click. Resolves to whether the player agreed. */
  request(): Promise<boolean>;
  release(): Promise<void>;
  /** Reports whether it is held, now and whenever that changes. Returns a function that stops this. */
  watch(report: (isHeld: boolean) => void): () => void;
};

/** What the browser does for the new tab. None of it takes a network request. */
export type NewTabHost = {
  /** The list is empty without the permission. */
  topSites: Permission & { list(): Promise<Site[]> };
  /** Missing in Firefox, whose icons come with its most-visited sites. */
  icons?: Permission & { iconOf(url: string): Promise<string | undefined> };
  /** Moves the keyboard from the address bar to the page. */
  takeKeyboard(): Promise<void>;
};

/** The popup's button. `shortcut` is '' if it has none. */
export type ToolbarButton = { isPinned: boolean; shortcut: string };

/** Something that just happened on this page, for sound and confetti. */
export type Cue = 'pick' | 'remove' | 'refusal' | 'word' | 'great-word' | 'triumph';

export type Speaker = { play(cue: Cue): void; dispose(): void };
