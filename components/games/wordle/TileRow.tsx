import type { HTMLAttributes, VNode } from 'preact';
import type { Evaluation } from '../../../lib/guessing/evaluate.ts';
import './TileRow.css';

type RowAttributes = HTMLAttributes<HTMLElement> & {
  current?: boolean;
  length?: number;
  evaluations?: Evaluation[];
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
  return (
    <wordle-row exportparts="tile,correct,present,absent" {...attributes}>
      {word}
    </wordle-row>
  );
}
