// Runs before the first paint. The settings arrive later, too late to prevent a white flash.
try {
  document.documentElement.dataset.theme = localStorage.getItem('tilebreak-theme') ?? 'system';
} catch {
  // Storage is refused: the system's theme stands.
}
