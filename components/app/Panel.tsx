import { Calendar, ChartNoAxesColumn, Settings2 } from 'lucide';
import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { BRAND } from '../../lib/brand.ts';
import { canSwitchModes, offers } from '../../lib/embed/config.ts';
import { FriendsButton } from '../friends/FriendsButton.tsx';
import { SharedGameNotice } from '../friends/SharedGameNotice.tsx';
import { IconButton } from '../ui/Icon.tsx';
import { useMessages } from '../ui/use-messages.ts';
import { useApp } from './context.ts';
import { EndedStreaksOfGame } from './EndedStreaks.tsx';
import { LoadFailure } from './LoadFailure.tsx';
import { type DialogName, PanelDialogs } from './PanelDialogs.tsx';
import { StorageNotice } from './StorageNotice.tsx';
import '../game-parts/game.css';
import './Panel.css';

type Props = { title: VNode; children?: ComponentChildren };

function SpokenReplies(): VNode {
  return (
    <div class="spoken" aria-live="polite">
      {useApp().speech.latest.value.map(({ text, serial }) => (
        <p key={serial}>{text}</p>
      ))}
    </div>
  );
}

/** A game with its header, footer and dialogs. `children` are more buttons for the header. */
export function Panel({ title, children }: Props): VNode {
  const t = useMessages('shell');
  const app = useApp();
  const { host, loader, embed, toast, speech } = app;
  const [game, screen] = [app.game.value, app.screen.value];
  const frame = useRef<HTMLDivElement>(null);
  const [dialog, setDialog] = useState<DialogName>();
  const [isHelpOpen, setHelpOpen] = useState(false);
  const isPopup = host.surface === 'popup';
  const HelpSection = !isPopup && host.surface !== 'widget' ? screen?.HelpSection : undefined;

  // A new tab leaves the focus in the address bar, and a widget leaves it to its page. Elsewhere the
  // game has it from the start: a screen reader leaves focus mode if the first letter moves it.
  useLayoutEffect(() => {
    if (isPopup || host.surface === 'tab') frame.current?.focus({ preventScroll: true });
  }, [isPopup, host]);
  useLayoutEffect(() => toast.clear, [toast, game]);
  useLayoutEffect(() => speech.clear, [speech, game]);

  /** A clicked button must not keep the focus, or Enter would press it again. */
  function releaseFocus({ detail, target }: MouseEvent): void {
    const isOnButton = target instanceof Element && target.closest('button:not(dialog *)');
    if (detail > 0 && isOnButton) frame.current?.focus({ preventScroll: true });
  }

  return (
    <div class="panel">
      {/* biome-ignore lint/a11y/useSemanticElements: it holds no fields */}
      <div
        ref={frame}
        class="frame"
        role="group"
        aria-label={game?.name}
        tabIndex={-1}
        onClickCapture={releaseFocus}
      >
        <div class="frame-head" part="header">
          {title}
          {screen?.HeaderButton && <screen.HeaderButton />}
          {offers(embed, 'stats') && (
            <>
              <IconButton
                shape={ChartNoAxesColumn}
                label={t.stats}
                onClick={() => setDialog('stats')}
              />
              {(canSwitchModes(embed) || embed.mode === 'daily') && (
                <IconButton
                  shape={Calendar}
                  label={t.archive}
                  onClick={() => setDialog('archive')}
                />
              )}
            </>
          )}
          {offers(embed, 'settings') && (
            <IconButton
              shape={Settings2}
              label={t.settings}
              onClick={() => setDialog('settings')}
            />
          )}
          {children}
        </div>
        <div class="notices">
          <LoadFailure loader={loader} />
          <StorageNotice />
          {host.surface !== 'widget' && <SharedGameNotice />}
          {host.surface !== 'widget' && screen && <EndedStreaksOfGame />}
        </div>
        {screen && <screen.Board focus={frame} />}
        <footer part="footer">
          <button type="button" title={t.about(BRAND)} onClick={() => setDialog('about')}>
            {t.byAuthors(BRAND)}
          </button>
          {host.surface !== 'widget' && <FriendsButton isInWords />}
          <button
            type="button"
            class="link"
            aria-expanded={HelpSection && isHelpOpen}
            onClick={() => (HelpSection ? setHelpOpen(!isHelpOpen) : setDialog('help'))}
          >
            {screen?.helpLabel?.() ?? t.howToPlay}
          </button>
        </footer>
      </div>
      <SpokenReplies />
      {isHelpOpen && HelpSection && <HelpSection />}
      <PanelDialogs name={dialog} onClose={() => setDialog(undefined)} />
    </div>
  );
}
