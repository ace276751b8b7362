import { useMessages } from '../shared/use-messages.ts';
import '../shared/tokens.css';
import '../shared/base.css';
import type { ComponentChildren, VNode } from 'preact';
import { Panel } from '../app/Panel.tsx';
import { useApp } from '../shared/context.ts';
import { formatDay } from '../shared/format.ts';
import { NoKeys } from '../shared/NoKeys.tsx';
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
