// Runs before the first paint, while the app's own scripts are still loading.
try {
  // The settings arrive too late to prevent a white flash.
  document.documentElement.dataset.theme = localStorage.getItem('tilebreak-theme') ?? 'system';

  // Log the keys that are typed before the app starts. `lib/platform/key-log.ts` takes the log over.
  const name = `tilebreak-keys.1:"tilebreak":${performance.timeOrigin}`;
  const note = ({ key, code, repeat, ctrlKey, metaKey, altKey }) => {
    if (ctrlKey || metaKey || altKey || !/^(\p{L}|Enter|Backspace)$/u.test(key)) return;
    try {
      const keys = JSON.parse(localStorage.getItem(name)) ?? { presses: [], at: Date.now() };
      keys.presses.push({ key, code, repeat });
      localStorage.setItem(name, JSON.stringify(keys));
    } catch {}
  };
  // A link leads away from the board that these keys would go to.
  if (!location.hash) addEventListener('keydown', note);
  addEventListener('tilebreak-started', () => removeEventListener('keydown', note));

  // Preload the last game and language, whose scripts the build lists. A new player gets the first game.
  const { games, languages } = JSON.parse(document.currentScript.dataset.files);
  const game = games[localStorage.getItem('tilebreak-game')] ?? Object.values(games)[0];
  const text =
    languages[localStorage.getItem('tilebreak-language') ?? navigator.language.split('-')[0]];
  for (const href of [...game, ...(text ?? [])])
    document.head.append(
      Object.assign(document.createElement('link'), { rel: 'modulepreload', href }),
    );
} catch {}
