import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { settingsMessages } from '../../../lib/messages/en/settings.ts';
import type { TopSites } from '../../../lib/models/top-sites.ts';
import { useApp } from '../../shared/context.ts';
import { Group, Line, Switch } from '../../shared/controls.tsx';
import { Dialog, type DialogProps } from '../../shared/Dialog.tsx';
import type { GameScreen, GameSettings } from '../../shared/game-views.ts';
import { lazy } from '../../shared/lazy.tsx';
import { optionsOf, Segments } from '../../shared/Segments.tsx';
import { useLoaded } from '../../shared/use-loaded.ts';
import { useMessages } from '../../shared/use-messages.ts';
import { DataSettings } from '../data/DataSettings.tsx';
import { useGameData } from '../data/use-game-data.ts';
import { OfflineSetting } from '../offline/OfflineSetting.tsx';

const LinkDialog = lazy(async () => (await import('../../shared/LinkDialog.tsx')).LinkDialog);

function TopSitesSwitch({ sites }: { sites: TopSites }): VNode {
  const t = useMessages(settingsMessages);
  const { topSites } = useApp().settings;
  const [wasRefused, setRefused] = useState(false);

  async function change(isOn: boolean): Promise<void> {
    const isAllowed = isOn && (await sites.request());
    setRefused(isOn && !isAllowed);
    topSites.set(isAllowed);
    if (!isOn) await sites.release();
  }

  return (
    <Switch
      name={t.topSites}
      note={wasRefused ? t.topSitesRefused : t.topSitesNote}
      isOn={topSites.current.value}
      onChange={change}
    />
  );
}

const loadGameSettings = async (screen: GameScreen | undefined): Promise<GameSettings> =>
  (await screen?.loadSettings?.()) ?? {};

export function SettingsDialog({ onClose }: DialogProps): VNode | null {
  const t = useMessages(settingsMessages);
  const { settings, host, embed, screen, recordStore } = useApp();
  const { showBadge, theme } = settings;
  const [isOpeningLink, setOpeningLink] = useState(false);
  const parts = useLoaded(screen.value, loadGameSettings);
  const gameData = useGameData();
  // It opens once its parts are here, so that it does not jump. It stays open if the game changes.
  const hasOpened = useRef(false);
  hasOpened.current ||=
    parts !== 'loading' && (gameData !== 'loading' || !!recordStore.failure.value);
  if (!hasOpened.current) return null;
  if (isOpeningLink) return <LinkDialog onClose={onClose} />;

  const { Rules, Display, Colours }: GameSettings = parts === 'loading' ? {} : parts;
  return (
    <Dialog title={t.title} onClose={onClose}>
      {Rules && <Rules />}
      <Group title={t.display}>
        {!embed.theme?.value && (
          <Line name={t.theme}>
            <Segments
              label={t.theme}
              options={optionsOf(['system', 'light', 'dark'], t.themes)}
              value={theme.current.value}
              onChange={theme.set}
            />
          </Line>
        )}
        {Display && <Display />}
        {host.isExtension && (
          <Switch
            name={t.badge}
            note={t.badgeNote}
            isOn={showBadge.current.value}
            onChange={showBadge.set}
          />
        )}
      </Group>
      {Colours && <Colours />}
      {host.topSites && (
        <Group title={t.newTab}>
          <TopSitesSwitch sites={host.topSites} />
        </Group>
      )}
      {host.surface !== 'widget' && (
        <>
          {gameData !== 'loading' && <DataSettings games={gameData} />}
          <OfflineSetting />
          <div class="sheet-buttons">
            <button type="button" class="button" onClick={() => setOpeningLink(true)}>
              {t.openLink}
            </button>
          </div>
        </>
      )}
    </Dialog>
  );
}
