import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { tagOf } from '../../../lib/words/languages/tags.ts';
import { LanguageSelect } from '../../game-parts/LanguageSelect.tsx';
import { Group, Line, Switch } from '../../ui/controls.tsx';
import { Dialog, type DialogProps } from '../../ui/Dialog.tsx';
import { optionsOf, Segments } from '../../ui/Segments.tsx';
import { useMessages } from '../../ui/use-messages.ts';
import { siteOf, useApp } from '../context.ts';
import { DataSettings } from '../data/DataSettings.tsx';
import { useGameData } from '../data/use-data.ts';
import { LinkDialog } from '../LinkDialog.tsx';
import { OfflineSetting } from '../offline/OfflineSetting.tsx';
import { BackdropPicker } from './BackdropPicker.tsx';
import { DailySettings } from './DailySettings.tsx';
import { NewTabSettings } from './NewTabSettings.tsx';
import { SharingSettings } from './SharingSettings.tsx';

export function SettingsDialog({
  onClose,
  onLinkOpened,
}: DialogProps & { onLinkOpened?(): void }): VNode | null {
  const t = useMessages('settings');
  const languages = useMessages('language');
  const { settings, host, embed, screen, recordStore, translation } = useApp();
  const { showBadge, theme } = settings;
  const [isOpeningLink, setOpeningLink] = useState(false);
  const gameData = useGameData();
  const { newTab } = host;
  // It opens once every game has loaded, so that it does not jump. It stays open if the game changes.
  const hasOpened = useRef(false);
  hasOpened.current ||= gameData !== 'loading' || !!recordStore.failure.value;
  if (!hasOpened.current) return null;
  if (isOpeningLink) return <LinkDialog onOpened={onLinkOpened} onClose={onClose} />;

  const { Rules, Display, Colours } = screen.value?.settings ?? {};
  return (
    <Dialog title={t.title} onClose={onClose}>
      {Rules && <Rules />}
      {host.surface !== 'widget' && gameData !== 'loading' && <DailySettings games={gameData} />}
      <Group title={t.display}>
        {host.surface !== 'widget' && (
          <LanguageSelect
            name={languages.interface}
            note={translation.tag.value !== 'en' && languages.byModel}
            unset={languages.followBrowser}
            value={tagOf(settings.language.current.value) ?? ''}
            onChange={settings.language.set}
          />
        )}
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
        {host.surface !== 'widget' && <BackdropPicker />}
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
      <SharingSettings />
      {newTab && <NewTabSettings newTab={newTab} />}
      {host.surface !== 'widget' && (
        <>
          {gameData !== 'loading' && <DataSettings games={gameData} />}
          <OfflineSetting />
          <div class="sheet-buttons">
            <button type="button" class="button" onClick={() => setOpeningLink(true)}>
              {t.openLink}
            </button>
          </div>
          {siteOf(host) && (
            <div class="sheet-buttons">
              <a
                class="button"
                href={new URL('embed.html', siteOf(host)).href}
                target="_blank"
                rel="noreferrer"
              >
                {t.makeGame}
              </a>
            </div>
          )}
        </>
      )}
    </Dialog>
  );
}
