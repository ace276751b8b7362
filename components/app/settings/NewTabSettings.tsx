import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Flag } from '../../../lib/models/flags.ts';
import type { NewTabHost, Permission } from '../../../lib/models/host.ts';
import { Group, Line, Switch } from '../../ui/controls.tsx';
import { optionsOf, Segments } from '../../ui/Segments.tsx';
import { useMessages } from '../../ui/use-messages.ts';
import { useApp } from '../context.ts';
import { useFlag } from '../hooks/use-records.ts';

type Props = { flag: Flag; permission: Permission; name: string; note: string };

function PermissionSwitch({ flag, permission, name, note }: Props): VNode {
  const t = useMessages('settings');
  const [wasSwitchedOn, set] = useFlag(flag);
  // The player may have taken the permission back in the browser's own settings.
  const [isHeld, setHeld] = useState(true);
  useLayoutEffect(() => permission.watch(setHeld), [permission]);
  const isOn = wasSwitchedOn && isHeld;
  const [wasRefused, setRefused] = useState(false);

  async function change(isWanted: boolean): Promise<void> {
    const isAllowed = isWanted && (await permission.request());
    setRefused(isWanted && !isAllowed);
    set(isAllowed);
    setHeld(isAllowed);
    if (!isWanted) await permission.release();
  }

  return <Switch name={name} note={wasRefused ? t.refused : note} isOn={isOn} onChange={change} />;
}

export function SiteSwitches({ newTab: { topSites, icons } }: { newTab: NewTabHost }): VNode {
  const t = useMessages('settings');
  return (
    <>
      <PermissionSwitch
        flag="topSites"
        permission={topSites}
        name={t.topSites}
        note={t.topSitesNote}
      />
      {icons && (
        <PermissionSwitch flag="siteIcons" permission={icons} name={t.icons} note={t.iconsNote} />
      )}
    </>
  );
}

export function NewTabSettings({ newTab }: { newTab: NewTabHost }): VNode {
  const t = useMessages('settings');
  const { clock, clockHours } = useApp().settings;
  const [takesKeyboard, setTakesKeyboard] = useFlag('takesKeyboard');
  return (
    <Group title={t.newTab}>
      <Line name={t.clock}>
        <Segments
          label={t.clock}
          options={optionsOf(['tiles', 'plain', 'none'], t.clocks)}
          value={clock.current.value}
          onChange={clock.set}
        />
      </Line>
      {clock.current.value !== 'none' && (
        <Line name={t.clockHours}>
          <Segments
            label={t.clockHours}
            options={optionsOf(['auto', 'h12', 'h23'], t.hourCycles)}
            value={clockHours.current.value}
            onChange={clockHours.set}
          />
        </Line>
      )}
      <SiteSwitches newTab={newTab} />
      <Switch
        name={t.keyboard}
        note={t.keyboardNote}
        isOn={takesKeyboard}
        onChange={setTakesKeyboard}
      />
    </Group>
  );
}
