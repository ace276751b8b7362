// Runs before the first paint, while the app's own scripts are still loading.
try {
  // The settings arrive too late to prevent a white flash.
  document.documentElement.dataset.theme = localStorage.getItem('tilebreak-theme') ?? 'system';

  // Keys that are typed meanwhile begin the log of `lib/platform/key-log.ts`.
  const name = `tilebreak-keys.1:"tilebreak":${performance.timeOrigin}`;
  const note = ({ key, code, repeat, ctrlKey, metaKey, altKey }) => {
    if (ctrlKey || metaKey || altKey || !/^(\p{L}|Enter|Backspace)$/u.test(key)) return;
    try {
      const { presses = [], at = Date.now() } = JSON.parse(localStorage.getItem(name) ?? '{}');
      localStorage.setItem(
        name,
        JSON.stringify({ presses: [...presses, { key, code, repeat }], at }),
      );
    } catch {}
  };
  addEventListener('keydown', note);
  addEventListener('tilebreak-started', () => removeEventListener('keydown', note));
} catch {}
