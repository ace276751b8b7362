/** Long enough for a "Save as" dialog to be answered. */
const URL_LIFE_MS = 10 * 60_000;

export function download(name: string, text: string, type: string): void {
  const href = URL.createObjectURL(new Blob([text], { type }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), URL_LIFE_MS);
}
