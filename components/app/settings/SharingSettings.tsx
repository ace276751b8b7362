import type { VNode } from 'preact';
import { LONGEST_NAME } from '../../../lib/sharing/friends/group.ts';
import { Group, Switch } from '../../ui/controls.tsx';
import { useMessages } from '../../ui/use-messages.ts';
import { siteOf, useApp } from '../context.ts';
import { useFlag, useOwnName } from '../hooks/use-records.ts';

export function SharingSettings(): VNode {
  const t = useMessages('settings');
  const { host } = useApp();
  const [hidesStreak, setHidesStreak] = useFlag('hidesStreak');
  const [isInWords, setInWords] = useFlag('sharesInWords');
  const [addsCode, setAddsCode] = useFlag('sharesGameCode');
  const [name, setName] = useOwnName();
  const isWidget = host.surface === 'widget';
  return (
    <Group title={t.sharing}>
      <Switch
        name={t.sharesStreak}
        isOn={!hidesStreak}
        onChange={(isOn) => setHidesStreak(!isOn)}
      />
      <Switch
        name={t.sharesInWords}
        note={t.sharesInWordsNote}
        isOn={isInWords}
        onChange={setInWords}
      />
      {!isWidget && !siteOf(host) && (
        <Switch
          name={t.sharesCode}
          note={t.sharesCodeNote}
          isOn={addsCode}
          onChange={setAddsCode}
        />
      )}
      {!isWidget && (
        <div class="setting form">
          <label>
            {t.ownName}
            <input
              defaultValue={name}
              maxLength={LONGEST_NAME}
              autocomplete="nickname"
              onInput={(event) => setName(event.currentTarget.value)}
            />
          </label>
        </div>
      )}
    </Group>
  );
}
