import { type ReadonlySignal, signal } from '@preact/signals';
import type { Referee } from '../../wordle/referee.ts';

type Action = (referee: Referee) => void;

/** The referee, who loads behind the board, and the input that has to wait for it. */
export type WordSource = {
  referee: ReadonlySignal<Referee | undefined>;
  load(): void;
  /** Runs an action once the words are here. */
  withWords(action: Action): void;
  /** Runs an action now, or in its turn if earlier input is waiting. */
  inTurn(action: () => void): void;
};

export function createWordSource(
  loadReferee: () => Promise<Referee>,
  onFailure: () => void,
): WordSource {
  const referee = signal<Referee | undefined>(undefined);
  const waiting: Action[] = [];
  let isRequested = false;

  function load(): void {
    if (isRequested) return;
    isRequested = true;
    loadReferee().then(
      (loaded) => {
        referee.value = loaded;
        for (const action of waiting.splice(0)) action(loaded);
      },
      () => {
        isRequested = false;
        if (waiting.splice(0).length > 0) onFailure();
      },
    );
  }

  function withWords(action: Action): void {
    const loaded = referee.peek();
    if (loaded) action(loaded);
    else waiting.push(action);
    load();
  }

  return {
    referee,
    load,
    withWords,
    inTurn: (action) => (waiting.length > 0 ? withWords(action) : action()),
  };
}
