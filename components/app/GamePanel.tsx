import type { ComponentChildren, VNode } from 'preact';
import { BRAND } from '../../lib/brand.ts';
import { useApp } from '../shared/context.ts';
import { GAMES } from '../shared/games.ts';
import { Segments } from '../shared/Segments.tsx';
import { Panel } from './Panel.tsx';
import './GamePanel.css';

/** The panel of a page that has both games, with the switch between them. */
export function GamePanel({ children }: { children?: ComponentChildren }): VNode {
  const { game } = useApp().settings;
  const title = (
    <>
      <img src="icon.svg" alt="" width={24} height={24} />
      <h1 class="spoken">{BRAND.games[game.current.value]}</h1>
      <Segments label="Game" options={GAMES} value={game.current.value} onChange={game.set} />
    </>
  );
  return <Panel title={title}>{children}</Panel>;
}
