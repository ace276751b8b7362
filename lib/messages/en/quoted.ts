/** A piece of someone's input in quotes, cut to fit in a message. */
export function quoted(text: string, longest: number): string {
  const characters = [...text.slice(0, 2 * longest + 1)];
  return `“${characters.length > longest ? `${characters.slice(0, longest).join('')}…` : text}”`;
}
