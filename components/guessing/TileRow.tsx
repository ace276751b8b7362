import type { HTMLAttributes, VNode } from 'preact';
import type { Evaluation } from '../../lib/tiles.ts';
import { useMessages } from '../ui/use-messages.ts';
import './TileRow.css';

type RowAttributes = HTMLAttributes<HTMLElement> & {
  current?: boolean;
  length?: number;
  evaluations?: Evaluation[];
  labels?: string;
};

declare module 'preact' {
  namespace JSX {
    interface IntrinsicElements {
      'wordle-row': RowAttributes;
    }
  }
}

/** A `<wordle-row>` in the player's colours. */
export function TileRow({ word, ...attributes }: RowAttributes & { word: string }): VNode {
  const { correct, present, absent } = useMessages('guessingBoard').states;
  return (
    <wordle-row
      labels={[correct, present, absent].join()}
      exportparts="tile,correct,present,absent"
      {...attributes}
    >
      {word}
    </wordle-row>
  );
}
