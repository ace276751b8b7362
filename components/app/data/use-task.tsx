import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Messages } from '../../../lib/messages/messages.ts';
import { causeOf } from '../../../lib/models/record-store/failure.ts';
import { LinkError } from '../../../lib/sharing/code.ts';
import { ImportError } from '../../../lib/storage/backup/import-error.ts';
import { importProblemText } from '../../../lib/storage/backup/wording.ts';
import { Report } from '../../ui/Report.tsx';
import { useApp } from '../context.ts';
import './data.css';

/** Resolves to a message for the player, if it has one. */
type Work = () => Promise<string | undefined>;

export type Task = {
  run(work: Work): Promise<void>;
  clear(): void;
  message: string | undefined;
  hasFailed: boolean;
  report: VNode;
};

function explain(messages: Messages, error: unknown): string {
  const t = messages('playerData');
  if (error instanceof LinkError) return messages('link').problems[error.problem];
  const cause =
    error instanceof ImportError
      ? importProblemText(messages, error.problem)
      : t[causeOf(error) === 'full' ? 'noRoom' : 'failed'];
  return t.nothingChanged({ problem: cause });
}

/** Runs work on the player's data, and says how it went. */
export function useTask(): Task {
  const { messages } = useApp();
  const [last, setLast] = useState<{ text: string; hasFailed: boolean }>();
  return {
    async run(work) {
      setLast(undefined);
      try {
        const text = await work();
        if (text) setLast({ text, hasFailed: false });
      } catch (error) {
        setLast({ text: explain(messages, error), hasFailed: true });
      }
    },
    clear: () => setLast(undefined),
    message: last?.text,
    hasFailed: !!last?.hasFailed,
    report: <Report text={last?.text} isGood={!last?.hasFailed} />,
  };
}
