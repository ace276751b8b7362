import { Calendar, ChartNoAxesColumn, Settings, SquareArrowOutUpRight } from 'lucide';
import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { BRAND } from '../../lib/brand.ts';
import { useApp } from '../shared/context.ts';
import { IconButton } from '../shared/Icon.tsx';
import { lazy } from '../shared/lazy.tsx';
import { WordleGame } from '../wordle/WordleGame.tsx';
import './GamePanel.css';

const SHEETS = {
  stats: lazy(async () => (await import('../wordle/StatsDialog.tsx')).StatsDialog),
  settings: lazy(async () => (await import('./settings/SettingsDialog.tsx')).SettingsDialog),
  archive: lazy(async () => (await import('../wordle/ArchiveDialog.tsx')).ArchiveDialog),
  import: lazy(async () => (await import('./data/ImportDialog.tsx')).ImportDialog),
  about: lazy(async () => (await import('./AboutDialog.tsx')).AboutDialog),
  help: lazy(async () => (await import('./HelpDialog.tsx')).HelpDialog),
};
const HelpSection = lazy(async () => (await import('./HelpSection.tsx')).HelpSection);
const Notice = lazy(async () => (await import('./Notice.tsx')).Notice);

/** The game with its header and footer. `children` are more buttons for the header. */
export function GamePanel({ children }: { children?: ComponentChildren }): VNode {
  const { host, ledger, settings, wordle: opened } = useApp();
  const wordle = opened.value;
  const frame = useRef<HTMLDivElement>(null);
  const [sheet, setSheet] = useState<keyof typeof SHEETS | undefined>(
    host.startsWithImport ? 'import' : undefined,
  );
  const [isHelpOpen, setHelpOpen] = useState(false);
  const Sheet = sheet && SHEETS[sheet];
  const hasTrouble = ledger.failure.value || settings.damageFound.current.value || host.isForgetful;
  const isPopup = host.surface === 'popup';

  // A popup opens ready for typing. A new tab leaves the focus in the address bar.
  useLayoutEffect(() => {
    if (isPopup) frame.current?.focus({ preventScroll: true });
  }, [isPopup]);

  /** A clicked button must not keep the focus, or Enter would press it again. */
  function releaseFocus({ detail, target }: MouseEvent): void {
    const isOnButton = target instanceof Element && target.closest('button:not(dialog *)');
    if (detail > 0 && isOnButton) frame.current?.focus({ preventScroll: true });
  }

  return (
    <div class="panel">
      <div ref={frame} class="frame" tabIndex={-1} onClickCapture={releaseFocus}>
        <div class="frame-head">
          <img src="icon.svg" alt="" width={24} height={24} />
          <h1>{BRAND.games.wordle}</h1>
          <IconButton shape={ChartNoAxesColumn} label="Stats" onClick={() => setSheet('stats')} />
          <IconButton shape={Calendar} label="Archive" onClick={() => setSheet('archive')} />
          <IconButton shape={Settings} label="Settings" onClick={() => setSheet('settings')} />
          {host.openInTab && (
            <IconButton
              shape={SquareArrowOutUpRight}
              label="Open in a tab"
              onClick={() => host.openInTab?.()}
            />
          )}
          {children}
        </div>
        {hasTrouble && <Notice />}
        {wordle && <WordleGame wordle={wordle} focus={frame} />}
        <footer>
          <button type="button" title={`About ${BRAND.product}`} onClick={() => setSheet('about')}>
            By {BRAND.authors}
          </button>
          <button
            type="button"
            class="link"
            aria-expanded={isPopup ? undefined : isHelpOpen}
            onClick={() => (isPopup ? setSheet('help') : setHelpOpen(!isHelpOpen))}
          >
            How it works
          </button>
        </footer>
      </div>
      {isHelpOpen && <HelpSection />}
      {Sheet && wordle && <Sheet wordle={wordle} onClose={() => setSheet(undefined)} />}
    </div>
  );
}
