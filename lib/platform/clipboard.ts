/** Rejects, and does not throw, on a page that has no clipboard. */
export const copy = async (text: string): Promise<void> => navigator.clipboard.writeText(text);
