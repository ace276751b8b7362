const IN_DIALOG = 'tilebreak-dialog';

/**
 * On a phone, makes Back close the dialog on top, and not leave the page. While any is open, the
 * history has one more entry. Returns a function that stops this.
 */
export function closeDialogsOnBack(root: Document | ShadowRoot): () => void {
  if (!matchMedia('(pointer: coarse)').matches) return () => {};
  const topDialog = (): HTMLDialogElement | undefined =>
    [...root.querySelectorAll<HTMLDialogElement>('dialog[open]')].at(-1);
  let isRemovingEntry = false;

  function matchHistory(): void {
    const hasEntry = history.state === IN_DIALOG;
    if (isRemovingEntry || hasEntry === !!topDialog()) return;
    isRemovingEntry = hasEntry;
    if (hasEntry) history.back();
    else history.pushState(IN_DIALOG, '');
  }

  function onBack(): void {
    if (!isRemovingEntry && history.state !== IN_DIALOG) topDialog()?.close();
    isRemovingEntry = false;
    matchHistory();
  }

  const observer = new MutationObserver(matchHistory);
  observer.observe(root, {
    subtree: true,
    childList: true,
    attributeFilter: ['open'],
  });
  addEventListener('popstate', onBack);
  return () => {
    observer.disconnect();
    removeEventListener('popstate', onBack);
  };
}
