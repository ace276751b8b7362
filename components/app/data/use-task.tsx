import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { ImportError } from '../../../lib/backup/import-error.ts';
import { Report } from '../../shared/Report.tsx';
import './data.css';

/** Resolves to a message for the player, if it has one. */
type Work = () => Promise<string | undefined>;

export type Task = { run(work: Work): Promise<void>; clear(): void; report: VNode };

function explain(error: unknown): string {
  const cause = error instanceof Error ? error.message : String(error);
  return `${error instanceof ImportError ? cause : `That did not work (${cause}).`} Nothing was changed.`;
}

/** Runs work on the player's data, and says how it went. */
export function useTask(): Task {
  const [last, setLast] = useState<{ text: string; hasFailed: boolean }>();
  return {
    async run(work) {
      setLast(undefined);
      try {
        const text = await work();
        if (text) setLast({ text, hasFailed: false });
      } catch (error) {
        setLast({ text: explain(error), hasFailed: true });
      }
    },
    clear: () => setLast(undefined),
    report: <Report text={last?.text} isGood={!last?.hasFailed} />,
  };
}
