import type { ComponentChildren, VNode } from 'preact';
import { Segments } from '../ui/Segments.tsx';
import { useMessages } from '../ui/use-messages.ts';
import { useApp } from './context.ts';
import { Panel } from './Panel.tsx';
import './GamePanel.css';

/** The panel of a page that has every game, with the switch between them. */
export function GamePanel({ children }: { children?: ComponentChildren }): VNode {
  const t = useMessages('shell');
  const { games, game, settings } = useApp();
  const title = (
    <>
      <img src="icon.svg" alt="" width={24} height={24} />
      <h1 class="spoken">{game.value?.name}</h1>
      <Segments
        label={t.game}
        options={games.map(({ id, name }) => [id, name] as const)}
        value={settings.game.current.value}
        onChange={settings.game.set}
      />
    </>
  );
  return <Panel title={title}>{children}</Panel>;
}
