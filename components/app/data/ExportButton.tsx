import type { ComponentChildren, VNode } from 'preact';
import { useMessages } from '../../ui/use-messages.ts';
import { usePlayerData } from './use-data.ts';
import type { Task } from './use-task.tsx';

/** Long enough for a "Save as" dialog to be answered. */
const URL_LIFE_MS = 10 * 60_000;

export function ExportButton({
  task,
  children,
}: {
  task: Task;
  children: ComponentChildren;
}): VNode {
  const t = useMessages('playerData');
  const playerData = usePlayerData();

  async function download(): Promise<string> {
    const { name, text } = await playerData.backup();
    const href = URL.createObjectURL(new Blob([text], { type: 'application/json' }));
    Object.assign(document.createElement('a'), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), URL_LIFE_MS);
    return t.exported({ file: name });
  }

  return (
    <button type="button" class="button" onClick={() => task.run(download)}>
      {children}
    </button>
  );
}
