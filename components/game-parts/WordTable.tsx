import type { VNode } from 'preact';
import { useMessages } from '../ui/use-messages.ts';

/** A school year, with room to spare. */
export const MOST_TABLE_ROWS = 400;
const LONGEST_WORD_SHOWN = 24;

type Row = { place: string; word: string; clue?: string; isFaulty: boolean; isToday?: boolean };

type Props = {
  /** The heading of the first column. */
  place: string;
  rows: Row[];
  /** How many words there are, shown or not. */
  count: number;
};

/** The words that were understood in a pasted list. */
export function WordTable({ place, rows, count }: Props): VNode | null {
  const t = useMessages('pastedList');
  if (rows.length === 0) return null;
  const hasClues = rows.some(({ clue }) => clue !== undefined);
  return (
    <>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it */}
      <section class="word-table" tabIndex={0} aria-label={t.table}>
        <table>
          <thead>
            <tr>
              <th scope="col">{place}</th>
              <th scope="col">{t.word}</th>
              {hasClues && <th scope="col">{t.clue}</th>}
            </tr>
          </thead>
          <tbody>
            {rows.map((row) => (
              <tr
                class={row.isFaulty ? 'word-row fault' : 'word-row'}
                aria-current={row.isToday ? 'date' : undefined}
              >
                <td>{row.place}</td>
                <td>
                  <b translate={false}>{row.word.slice(0, LONGEST_WORD_SHOWN)}</b>
                </td>
                {hasClues && <td dir="auto">{row.clue}</td>}
              </tr>
            ))}
          </tbody>
        </table>
      </section>
      {count > rows.length && <p class="aside">{t.firstRows({ shown: rows.length, count })}</p>}
    </>
  );
}
