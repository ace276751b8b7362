// Written as declarations, where adding to a module that a site has not installed is no error.

import type { QuadGameProps, QuartilesGameProps, WordleGameProps } from './props.ts';

declare module 'react' {
  // These merge with React's own, and keep the names below valid where there is no React.
  // biome-ignore-start lint/suspicious/noEmptyInterface: as above
  // biome-ignore-start lint/correctness/noUnusedVariables: a merged interface must have the same parameter
  interface HTMLAttributes<T> {}
  interface ClassAttributes<T> {}
  // biome-ignore-end lint/correctness/noUnusedVariables: as above
  // biome-ignore-end lint/suspicious/noEmptyInterface: as above

  namespace JSX {
    interface IntrinsicElements extends TilebreakElements {}
  }

  interface TilebreakElements {
    'wordle-game': WordleGameProps<'react'> & TilebreakHost<HTMLElementTagNameMap['wordle-game']>;
    'quartiles-game': QuartilesGameProps<'react'> &
      TilebreakHost<HTMLElementTagNameMap['quartiles-game']>;
    'quad-game': QuadGameProps<'react'> & TilebreakHost<HTMLElementTagNameMap['quad-game']>;
  }

  type TilebreakHost<Element> = HTMLAttributes<Element> & ClassAttributes<Element>;
}

declare module 'vue' {
  interface GlobalComponents {
    'wordle-game': new () => { $props: WordleGameProps<'vue'> };
    'quartiles-game': new () => { $props: QuartilesGameProps<'vue'> };
    'quad-game': new () => { $props: QuadGameProps<'vue'> };
  }
}
