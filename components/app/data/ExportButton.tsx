import type { ComponentChildren, VNode } from 'preact';
import { download } from '../../ui/download.ts';
import { useMessages } from '../../ui/use-messages.ts';
import { usePlayerData } from './use-data.ts';
import type { Task } from './use-task.tsx';

export function ExportButton({
  task,
  children,
}: {
  task: Task;
  children: ComponentChildren;
}): VNode {
  const t = useMessages('playerData');
  const playerData = usePlayerData();

  async function save(): Promise<string> {
    const { name, text } = await playerData.backup();
    download(name, text, 'application/json');
    return t.exported({ file: name });
  }

  return (
    <button type="button" class="button" onClick={() => task.run(save)}>
      {children}
    </button>
  );
}
