/**
 * A frame may be far taller than the screen, and a modal dialog stands in the middle of its frame.
 * There, a widget's dialog is kept over the game, so that the page has no reason to scroll.
 */
function keepOverWidget(dialog: HTMLDialogElement): void {
  const view = dialog.ownerDocument.defaultView;
  const game = dialog.closest('.widget')?.getBoundingClientRect();
  if (!game || !view || view.parent === view) return;
  const [top, bottom] = [Math.max(0, game.top), Math.min(view.innerHeight, game.bottom)];
  dialog.style.insetBlock = `${top}px ${view.innerHeight - bottom}px`;
  dialog.style.maxHeight = `calc(${bottom - top}px - var(--space-4))`;
}

/** Content that comes or goes would move a dialog's top edge, and the tabs under it with it. */
function holdTopEdge(dialog: HTMLDialogElement): void {
  dialog.classList.remove('held');
  dialog.style.setProperty('--held-top', getComputedStyle(dialog).marginTop);
  dialog.style.setProperty('--held-height', getComputedStyle(dialog).height);
  dialog.classList.add('held');
}

/** Opens a dialog as a modal one. Returns a function to call once it has gone. */
export function showDialog(dialog: HTMLDialogElement, hasTabs = false): () => void {
  function place(): void {
    keepOverWidget(dialog);
    if (hasTabs && dialog.open) holdTopEdge(dialog);
  }
  // It is placed first, since the browser scrolls to a dialog as it opens.
  place();
  dialog.showModal();
  place();
  addEventListener('resize', place);
  return () => removeEventListener('resize', place);
}
