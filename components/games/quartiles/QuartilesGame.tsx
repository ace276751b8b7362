import type { RefObject, VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { loadQuartiles, type Quartiles } from '../../../lib/games/quartiles/model/play.ts';
import { useApp } from '../../shared/context.ts';
import { lazy } from '../../shared/lazy.tsx';
import { BoardBar } from './BoardBar.tsx';
import { Effects } from './Effects.tsx';
import { PlayArea } from './PlayArea.tsx';
import './QuartilesGame.css';

const SHEETS = {
  stats: lazy(async () => (await import('./StatsDialog.tsx')).StatsDialog),
  archive: lazy(async () => (await import('./ArchiveDialog.tsx')).ArchiveDialog),
  help: lazy(async () => (await import('./HelpDialog.tsx')).HelpDialog),
};

type Props = {
  focus: RefObject<HTMLElement | null>;
  /** The dialog that the header or the footer has asked for. */
  sheet: keyof typeof SHEETS | undefined;
  onClose(): void;
};

export function QuartilesGame({ focus, sheet, onClose }: Props): VNode | null {
  const app = useApp();
  const [quartiles, setQuartiles] = useState<Quartiles>();
  useLayoutEffect(() => {
    const loading = loadQuartiles(app);
    loading.then(setQuartiles);
    return () => loading.then((model) => model.dispose());
  }, [app]);
  useLayoutEffect(() => quartiles && app.host.watchQuartiles?.(quartiles), [app, quartiles]);
  if (!quartiles) return null;

  const game = quartiles.game.value;
  const Sheet = sheet && SHEETS[sheet];
  return (
    <>
      <BoardBar quartiles={quartiles} />
      {game && (
        <PlayArea key={quartiles.number.value} quartiles={quartiles} game={game} focus={focus} />
      )}
      <Effects cue={quartiles.cue} />
      {Sheet && <Sheet quartiles={quartiles} onClose={onClose} />}
    </>
  );
}
