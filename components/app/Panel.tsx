import { Calendar, ChartNoAxesColumn, Settings2 } from 'lucide';
import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { BRAND } from '../../lib/brand.ts';
import { canSwitchModes, offers } from '../../lib/models/embed-config.ts';
import { WordleGame } from '../games/wordle/WordleGame.tsx';
import { useApp } from '../shared/context.ts';
import { IconButton } from '../shared/Icon.tsx';
import { LoadFailure } from '../shared/LoadFailure.tsx';
import { lazy } from '../shared/lazy.tsx';
import type { SheetName } from './Extras.tsx';
import './Panel.css';

const QuartilesGame = lazy(
  async () => (await import('../games/quartiles/QuartilesGame.tsx')).QuartilesGame,
);
const Extras = lazy(async () => (await import('./Extras.tsx')).Extras);
const Notice = lazy(async () => (await import('./Notice.tsx')).Notice);

type Props = { title: VNode; children?: ComponentChildren };

/** A game with its header, footer and dialogs. `children` are more buttons for the header. */
export function Panel({ title, children }: Props): VNode {
  const { host, recordStore, loader, settings, embed, toast, wordle: opened } = useApp();
  const wordle = opened.value;
  const game = settings.game.current.value;
  const frame = useRef<HTMLDivElement>(null);
  const [sheet, setSheet] = useState<SheetName>();
  const [isHelpOpen, setHelpOpen] = useState(false);
  const close = (): void => setSheet(undefined);
  const isPopup = host.surface === 'popup';
  const isHelpBelow = !isPopup && host.surface !== 'widget' && game === 'wordle';
  const isAppSheet = sheet === 'settings' || sheet === 'about';
  const extra = game === 'wordle' || isAppSheet ? sheet : undefined;
  const { damageFound, resetHeard } = settings;
  const hasTrouble =
    recordStore.failure.value ||
    damageFound.current.value ||
    resetHeard.current.value ||
    host.isStorageRefused;

  // A popup opens ready for typing. A new tab leaves the focus in the address bar.
  useLayoutEffect(() => {
    if (isPopup) frame.current?.focus({ preventScroll: true });
  }, [isPopup]);
  useLayoutEffect(() => toast.clear, [toast, game]);

  /** A clicked button must not keep the focus, or Enter would press it again. */
  function releaseFocus({ detail, target }: MouseEvent): void {
    const isOnButton = target instanceof Element && target.closest('button:not(dialog *)');
    if (detail > 0 && isOnButton) frame.current?.focus({ preventScroll: true });
  }

  return (
    <div class="panel">
      <div ref={frame} class="frame" tabIndex={-1} onClickCapture={releaseFocus}>
        <div class="frame-head" part="header">
          {title}
          {offers(embed, 'stats') && (
            <>
              <IconButton
                shape={ChartNoAxesColumn}
                label="Stats"
                onClick={() => setSheet('stats')}
              />
              {(canSwitchModes(embed) || embed.mode === 'daily') && (
                <IconButton shape={Calendar} label="Archive" onClick={() => setSheet('archive')} />
              )}
            </>
          )}
          {offers(embed, 'settings') && (
            <IconButton shape={Settings2} label="Settings" onClick={() => setSheet('settings')} />
          )}
          {children}
        </div>
        <LoadFailure loader={loader} />
        {hasTrouble && <Notice />}
        {wordle && game === 'wordle' && <WordleGame wordle={wordle} focus={frame} />}
        {wordle && game === 'quartiles' && (
          <QuartilesGame focus={frame} sheet={isAppSheet ? undefined : sheet} onClose={close} />
        )}
        <footer part="footer">
          <button type="button" title={`About ${BRAND.product}`} onClick={() => setSheet('about')}>
            By {BRAND.authors}
          </button>
          <button
            type="button"
            class="link"
            aria-expanded={isHelpBelow ? isHelpOpen : undefined}
            onClick={() => (isHelpBelow ? setHelpOpen(!isHelpOpen) : setSheet('help'))}
          >
            {game === 'wordle' ? 'How it works' : 'How to play'}
          </button>
        </footer>
      </div>
      {wordle && (extra || isHelpOpen || host.fragment?.value) && (
        <Extras
          wordle={wordle}
          sheet={extra}
          isHelpOpen={isHelpOpen && isHelpBelow}
          onClose={close}
        />
      )}
    </div>
  );
}
