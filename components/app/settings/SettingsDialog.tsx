import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Wordle } from '../../../lib/games/wordle/model/play.ts';
import { isUnderway } from '../../../lib/games/wordle/rules/game.ts';
import type { TopSites } from '../../../lib/models/top-sites.ts';
import { LENGTHS } from '../../games/wordle/lengths.ts';
import { ColourSettings } from '../../shared/ColourSettings.tsx';
import { useApp } from '../../shared/context.ts';
import { Group, Line, Switch } from '../../shared/controls.tsx';
import { Dialog, type DialogProps } from '../../shared/Dialog.tsx';
import { lazy } from '../../shared/lazy.tsx';
import { Segments } from '../../shared/Segments.tsx';
import { DataSettings } from '../data/DataSettings.tsx';

const LinkDialog = lazy(async () => (await import('../../shared/LinkDialog.tsx')).LinkDialog);

const THEMES = [
  ['system', 'System'],
  ['light', 'Light'],
  ['dark', 'Dark'],
] as const;

const STRIPS = [
  ['alphabet', 'A–Z'],
  ['qwerty', 'QWERTY'],
  ['hidden', 'Hidden'],
] as const;

function HardModeSwitch({ wordle }: { wordle: Wordle }): VNode {
  const { hardMode } = useApp().settings;
  const isMidGame = isUnderway(wordle.game.value);
  const isOn = hardMode.current.value;
  const rule = 'Every clue must be used in later guesses.';
  const limit = isOn ? 'Starts with your next game.' : 'Can be switched on before the first guess.';
  return (
    <Switch
      name="Hard mode"
      note={isMidGame && !wordle.isHard.value ? limit : rule}
      isOn={isOn}
      isDisabled={isMidGame && !isOn}
      onChange={hardMode.set}
    />
  );
}

function TopSitesSwitch({ sites }: { sites: TopSites }): VNode {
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
      name="Most-visited sites"
      note={wasRefused ? 'The permission was not given.' : 'Asks the browser for permission.'}
      isOn={topSites.current.value}
      onChange={change}
    />
  );
}

export function SettingsDialog({ wordle, onClose }: DialogProps & { wordle: Wordle }): VNode {
  const { settings, host, embed } = useApp();
  const { fixed = {} } = embed;
  const { length, realWordsOnly, showBadge, showTimer, strip, theme } = settings;
  const isWordle = settings.game.current.value === 'wordle';
  const [isOpeningLink, setOpeningLink] = useState(false);
  if (isOpeningLink) return <LinkDialog onClose={onClose} />;
  return (
    <Dialog title="Settings" onClose={onClose}>
      {isWordle && (
        <Group title="Rules">
          {!fixed.length && (
            <Line
              name="Word length"
              note={
                wordle.length.value === length.current.value
                  ? 'For Unlimited.'
                  : 'From your next Unlimited game.'
              }
            >
              <Segments
                label="Word length"
                options={LENGTHS}
                value={length.current.value}
                onChange={length.set}
              />
            </Line>
          )}
          {!fixed.hardMode && <HardModeSwitch wordle={wordle} />}
          <Switch
            name="Real words only"
            note="Refuses a guess that is not in the dictionary."
            isOn={realWordsOnly.current.value}
            onChange={realWordsOnly.set}
          />
        </Group>
      )}
      <Group title="Display">
        {!embed.theme?.value && (
          <Line name="Theme">
            <Segments
              label="Theme"
              options={THEMES}
              value={theme.current.value}
              onChange={theme.set}
            />
          </Line>
        )}
        {isWordle && (
          <>
            <Line name="Letters">
              <Segments
                label="Letter strip"
                options={STRIPS}
                value={strip.current.value}
                onChange={strip.set}
              />
            </Line>
            <Switch name="Timer" isOn={showTimer.current.value} onChange={showTimer.set} />
          </>
        )}
        {host.isExtension && (
          <Switch
            name="Toolbar badge"
            note="Counts the dailies still open today."
            isOn={showBadge.current.value}
            onChange={showBadge.set}
          />
        )}
      </Group>
      {isWordle && <ColourSettings />}
      {host.topSites && (
        <Group title="New tab">
          <TopSitesSwitch sites={host.topSites} />
        </Group>
      )}
      {host.surface !== 'widget' && (
        <>
          <DataSettings />
          <div class="sheet-buttons">
            <button type="button" class="button" onClick={() => setOpeningLink(true)}>
              Open a link or code
            </button>
          </div>
        </>
      )}
    </Dialog>
  );
}
