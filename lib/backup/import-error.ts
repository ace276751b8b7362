export type ImportFault =
  'too-large' | 'empty' | 'not-json' | 'cut-short' | 'unknown' | 'newer' | 'damaged' | 'impossible';

/** Input that cannot be imported. Its message is for the player, and names the cause. */
export class ImportError extends Error {
  readonly fault: ImportFault;

  constructor(fault: ImportFault, message: string) {
    super(message);
    this.fault = fault;
  }
}

/** A piece of the player's input, short enough to quote in a message. */
export function quoted(value: unknown): string {
  const text = typeof value === 'string' ? value : JSON.stringify(value);
  return `“${text.length > 40 ? `${text.slice(0, 40)}…` : text}”`;
}
