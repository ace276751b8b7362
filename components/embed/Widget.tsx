import { useMessages } from '../ui/use-messages.ts';
import '../ui/tokens.css';
import '../ui/base.css';
import type { ComponentChildren, VNode } from 'preact';
import { useApp } from '../app/context.ts';
import { NoKeys } from '../app/hooks/use-keys.ts';
import { Panel } from '../app/Panel.tsx';
import { formatDay } from '../ui/format.ts';
import './Widget.css';

/** Shown instead of the game. */
export function Placeholder({ children }: { children: ComponentChildren }): VNode {
  return (
    <div class="tilebreak widget" part="frame">
      {children}
    </div>
  );
}

export function Widget(): VNode {
  const t = useMessages('shell');
  const { embed, game, wallClock, messages } = useApp();
  const firstDay = embed.schedule?.firstDay ?? 1;
  if (wallClock.today.value >= firstDay)
    return <Panel title={<b part="title">{game.value?.name}</b>} />;
  return (
    <p class="waiting">
      {t.firstPuzzleOn({ date: formatDay(firstDay, messages.locale) })}
      <NoKeys />
    </p>
  );
}
