/** A language's way to write a count with its noun, and a list. */
export type Grammar = {
  number(value: number): string;
  /** One of two forms, as the count calls for. */
  formFor(count: number, one: string, many: string): string;
  /** Such as “1 hint” or “2,048 words”. */
  countOf(count: number, one: string, many: string): string;
  /** Such as “one, two, three”, as the language writes a list. */
  commaList(items: readonly string[]): string;
  /** A piece of someone's input in quotes, cut to fit in a message. */
  quoted(text: string, longest: number): string;
};

export function grammarOf(tag: string, [open, close]: [string, string]): Grammar {
  const number: Grammar['number'] = (value) => value.toLocaleString(tag);
  const formFor: Grammar['formFor'] = (count, one, many) =>
    new Intl.PluralRules(tag).select(count) === 'one' ? one : many;
  return {
    number,
    formFor,
    countOf: (count, one, many) => `${number(count)} ${formFor(count, one, many)}`,
    commaList: (items) => new Intl.ListFormat(tag, { type: 'unit' }).format(items),
    quoted(text, longest) {
      const characters = [...text.slice(0, 2 * longest + 1)];
      return (
        open +
        (characters.length > longest ? `${characters.slice(0, longest).join('')}…` : text) +
        close
      );
    },
  };
}
