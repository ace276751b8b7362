try {
  document.documentElement.dataset.theme = localStorage.getItem('tilebreak-theme') ?? 'system';
} catch {}
