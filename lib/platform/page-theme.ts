import type { Theme } from '../storage/kinds/settings.ts';

/** Themes the page, and leaves a note that `public/theme.js` reads before the next first paint. */
export function applyPageTheme(theme: Theme): void {
  document.documentElement.dataset.theme = theme;
  try {
    if (theme === 'system') localStorage.removeItem('tilebreak-theme');
    else localStorage.setItem('tilebreak-theme', theme);
  } catch {
    // Without the note, the next page starts in the system's theme for a moment.
  }
}
