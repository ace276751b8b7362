import { Settings2 } from 'lucide';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { BRAND } from '../../lib/brand.ts';
import type { LinkDaily } from '../../lib/links/dailies.ts';
import { useApp } from '../app/context.ts';
import { EndedStreaks } from '../app/EndedStreaks.tsx';
import { useCountdown } from '../app/hooks/use-countdown.ts';
import { type Daily, useDailies } from '../app/hooks/use-dailies.ts';
import { useShareLines } from '../app/hooks/use-share-lines.ts';
import { LoadFailure } from '../app/LoadFailure.tsx';
import type { DialogName } from '../app/PanelDialogs.tsx';
import { PanelDialogs } from '../app/PanelDialogs.tsx';
import { StorageNotice } from '../app/StorageNotice.tsx';
import { FriendsButton } from '../friends/FriendsButton.tsx';
import { ShareButton } from '../game-parts/ShareButton.tsx';
import { formatDay } from '../ui/format.ts';
import { IconButton } from '../ui/Icon.tsx';
import { useLocale, useMessages } from '../ui/use-messages.ts';
import { Clock } from './Clock.tsx';
import { DailyCards } from './DailyCards.tsx';
import { LastWeek } from './LastWeek.tsx';
import { LinkGrid } from './LinkGrid.tsx';
import { StatsButton } from './StatsButton.tsx';
import { useLinks } from './use-links.ts';
import './NoGamePage.css';

type Props = { onPlay(): void };

function DayActions({
  dailies,
  links,
  onPlay,
}: Props & { dailies: Daily[]; links: LinkDaily[] }): VNode {
  const t = useMessages('today');
  const locale = useLocale();
  const { screen, wallClock } = useApp();
  const countdown = useCountdown();
  const { withStreak, withSite } = useShareLines();
  const open =
    dailies.filter(({ isClosed }) => !isClosed).length +
    links.filter(({ isTicked }) => !isTicked).length;

  const areGamesDone = dailies.length > 0 && dailies.every(({ isClosed }) => isClosed);
  const isAllDone = open === 0 && dailies.length + links.length > 0;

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
      {isAllDone && dailies.length > 0 && <ShareButton label={t.shareDay} isMinor text={day} />}
      <button type="button" class="button primary" onClick={areGamesDone ? playAnother : onPlay}>
        {areGamesDone ? t.playAnother : t.unfold}
      </button>
    </div>
  );
}

/** The new tab without its game: done for today, or folded. It shows no letter of any puzzle. */
export function NoGamePage({ onPlay }: Props): VNode {
  const t = useMessages('today');
  const { settings } = useMessages('shell');
  const { loader } = useApp();
  const [dialog, setDialog] = useState<DialogName>();
  const dailies = useDailies();
  const links = useLinks();
  return (
    <div class="no-game">
      <h1 class="spoken">{t.heading}</h1>
      <LoadFailure loader={loader} />
      <StorageNotice />
      {dailies !== 'loading' && links !== 'loading' && (
        <>
          <Clock />
          <LinkGrid {...links} />
          <EndedStreaks dailies={dailies} />
          <DailyCards page={links} dailies={dailies} onPlay={onPlay} />
          <LastWeek dailies={dailies} />
          <DayActions
            links={links.links.dailies.value.filter(({ counts }) => counts)}
            dailies={dailies}
            onPlay={onPlay}
          />
          <div class="corner-buttons">
            <StatsButton dailies={dailies} onOpen={() => setDialog('stats')} />
            <FriendsButton />
            <IconButton shape={Settings2} label={settings} onClick={() => setDialog('settings')} />
          </div>
        </>
      )}
      <PanelDialogs name={dialog} onClose={() => setDialog(undefined)} onLinkOpened={onPlay} />
    </div>
  );
}
