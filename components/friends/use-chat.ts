import { useEffect, useRef, useState } from 'preact/hooks';
import { runInSlices } from '../../lib/models/slices.ts';
import type { ChatProblem, ChatResults } from '../../lib/sharing/results/read.ts';
import { ChatError, MOST_MEGABYTES, readChat } from '../../lib/sharing/results/read.ts';
import { chatIn, isZip } from '../../lib/sharing/results/zip.ts';
import { fromShellCode, hasShellCode } from '../../lib/sharing/shell-codes.ts';
import type { App, GameSharing } from '../app/context.ts';
import { useApp } from '../app/context.ts';
import { readText } from '../ui/FileButton.tsx';
import { loadSharingOf } from './use-sharing.ts';

/** A chat that has been read. `code` is the game that a single shared result carries. */
export type Chat = ChatResults & { code: string | undefined; games: GameSharing[] };

type ChatReader = {
  /** From 0 to 1 while it is being read. */
  state: Chat | ChatProblem | number | undefined;
  read(source: string | File): void;
  clear(): void;
};

/** A longer text is more than one message. */
const ONE_MESSAGE = 3000;

async function textOf(app: App, file: File, until: AbortSignal): Promise<string> {
  if (file.size > MOST_MEGABYTES * 1e6) throw new ChatError('too-large');
  const bytes = new Uint8Array(await file.arrayBuffer());
  const text = await readText(
    isZip(bytes) ? new Blob(await runInSlices(app.clock, chatIn(bytes), until)) : file,
  );
  if (text.slice(0, 1000).includes('\0')) throw new ChatError('not-text');
  return text;
}

export function useChat(): ChatReader {
  const app = useApp();
  const [state, setState] = useState<ChatReader['state']>();
  const running = useRef<AbortController>(undefined);
  useEffect(() => () => running.current?.abort(), []);

  async function read(source: string | File): Promise<void> {
    running.current?.abort();
    running.current = new AbortController();
    const { signal } = running.current;
    setState(0);
    try {
      const text = typeof source === 'string' ? source : await textOf(app, source, signal);
      const games = await Promise.all(app.games.map(({ id }) => loadSharingOf(app, id)));
      const formats = games.flatMap((game) => game?.format ?? []);
      const found = await runInSlices(app.clock, readChat(text, formats, setState), signal);
      setState({
        ...found,
        games: games.flatMap((game) => game ?? []),
        code:
          text.length < ONE_MESSAGE && hasShellCode('result', text)
            ? fromShellCode('result', text)
            : undefined,
      });
    } catch (error) {
      setState(error instanceof ChatError ? error.problem : 'not-text');
    }
  }

  return {
    state,
    read,
    clear() {
      running.current?.abort();
      setState(undefined);
    },
  };
}
