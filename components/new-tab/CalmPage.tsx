import { Settings2 } from 'lucide';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { BRAND } from '../../lib/brand.ts';
import { isDone } from '../../lib/daily/status.ts';
import { useApp } from '../app/context.ts';
import { useCountdown } from '../app/hooks/use-countdown.ts';
import { type Daily, useDailies } from '../app/hooks/use-dailies.ts';
import { useSigning } from '../app/hooks/use-signing.ts';
import { LoadFailure } from '../app/LoadFailure.tsx';
import { PanelDialogs } from '../app/PanelDialogs.tsx';
import { StorageNotice } from '../app/StorageNotice.tsx';
import { FriendsButton } from '../friends/FriendsButton.tsx';
import { ShareButton } from '../game-parts/ShareButton.tsx';
import { formatDay } from '../ui/format.ts';
import { IconButton } from '../ui/Icon.tsx';
import { useLocale, useMessages } from '../ui/use-messages.ts';
import { Clock } from './Clock.tsx';
import { DailyCards } from './DailyCards.tsx';
import { LinkGrid } from './LinkGrid.tsx';
import { useLinks } from './use-links.ts';
import './CalmPage.css';

type Props = { onPlay(): void };

function DayActions({ dailies, onPlay }: Props & { dailies: Daily[] }): VNode {
  const t = useMessages('today');
  const locale = useLocale();
  const { screen, wallClock } = useApp();
  const countdown = useCountdown();
  const { withStreak, withSite } = useSigning();
  const open = dailies.filter(({ status }) => !isDone(status)).length;

  const isAllDone = open === 0 && dailies.length > 0;

  const day = (): string =>
    withSite(
      [
        `${BRAND.product}, ${formatDay(wallClock.today.value, locale)}`,
        ...dailies.map(({ shared, streak }) => withStreak(shared(), streak)),
      ].join('\n\n'),
    );

  function playAnother(): void {
    screen.value?.playAnother();
    onPlay();
  }

  return (
    <div class="day-actions">
      <p>
        {isAllDone ? t.newPuzzlesIn({ wait: countdown }) : open > 0 && t.waiting({ count: open })}
      </p>
      {isAllDone && <ShareButton label={t.shareDay} isMinor text={day} />}
      <button type="button" class="button primary" onClick={isAllDone ? playAnother : onPlay}>
        {isAllDone ? t.playAnother : t.unfold}
      </button>
    </div>
  );
}

/** The new tab without its game: done for today, or folded. It shows no letter of any puzzle. */
export function CalmPage({ onPlay }: Props): VNode {
  const t = useMessages('today');
  const { settings } = useMessages('shell');
  const { loader } = useApp();
  const [isSetting, setSetting] = useState(false);
  const dailies = useDailies();
  const links = useLinks();
  return (
    <div class="calm">
      <h1 class="spoken">{t.heading}</h1>
      <LoadFailure loader={loader} />
      <StorageNotice />
      {dailies !== 'loading' && links !== 'loading' && (
        <>
          <Clock />
          <LinkGrid {...links} />
          <DailyCards dailies={dailies} onPlay={onPlay} />
          <DayActions dailies={dailies} onPlay={onPlay} />
          <div class="corner-buttons">
            <FriendsButton />
            <IconButton shape={Settings2} label={settings} onClick={() => setSetting(true)} />
          </div>
        </>
      )}
      <PanelDialogs
        name={isSetting ? 'settings' : undefined}
        onClose={() => setSetting(false)}
        onLinkOpened={onPlay}
      />
    </div>
  );
}
