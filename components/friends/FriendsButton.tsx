import { Users } from 'lucide';
import type { VNode } from 'preact';
import { useApp } from '../app/context.ts';
import { IconButton } from '../ui/Icon.tsx';
import { useMessages } from '../ui/use-messages.ts';

/** With its name in words, or as an icon. */
export function FriendsButton({ isInWords }: { isInWords?: boolean }): VNode {
  const { friends } = useMessages('shell');
  const { asked } = useApp();
  function open(): void {
    asked.value = 'friends';
  }
  return isInWords ? (
    <button type="button" class="link" onClick={open}>
      {friends}
    </button>
  ) : (
    <IconButton shape={Users} label={friends} onClick={open} />
  );
}
