import { ChevronsDownUp } from 'lucide';
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { createNewTab } from '../../lib/models/new-tab.ts';
import { useApp } from '../app/context.ts';
import { GamePanel } from '../app/GamePanel.tsx';
import { NoKeys } from '../app/hooks/use-keys.ts';
import { IconButton } from '../ui/Icon.tsx';
import { BesideGame } from './BesideGame.tsx';
import { NoGamePage } from './NoGamePage.tsx';
import './NewTab.css';

export function NewTab(): VNode {
  const app = useApp();
  const { isGameHidden, wantsKeyboard, play, fold } = useMemo(() => createNewTab(app), [app]);
  useLayoutEffect(() => {
    if (wantsKeyboard) app.host.newTab?.takeKeyboard();
  }, [app, wantsKeyboard]);
  const page = useRef<HTMLDivElement>(null);
  const t = app.messages('newTab');
  useLayoutEffect(() => {
    document.title = t.heading;
  }, [t]);
  return isGameHidden.value ? (
    <>
      <NoKeys />
      <NoGamePage onPlay={play} />
    </>
  ) : (
    <div ref={page} class="new-tab" onFocusIn={play}>
      <GamePanel>
        <IconButton shape={ChevronsDownUp} label={t.fold} onClick={fold} />
      </GamePanel>
      <BesideGame page={page} onPlay={play} />
    </div>
  );
}
