import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { loadFriends } from '../../lib/models/friends.ts';
import { personNamed } from '../../lib/sharing/friends/group.ts';
import { hasShellCode } from '../../lib/sharing/shell-codes.ts';
import { useApp } from '../app/context.ts';
import { useTask } from '../app/data/use-task.tsx';
import { useLoaded } from '../app/hooks/use-loaded.ts';
import type { DialogProps } from '../ui/Dialog.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { optionsOf, Segments } from '../ui/Segments.tsx';
import { useMessages } from '../ui/use-messages.ts';
import { AddResults } from './AddResults.tsx';
import { ClassResults } from './ClassResults.tsx';
import { GroupTable } from './GroupTable.tsx';
import { People } from './People.tsx';
import './Friends.css';
import '../ui/tables.css';
import type { Friends } from '../../lib/models/friends.ts';
import type { Group } from '../../lib/sharing/friends/group.ts';
import { Report } from '../ui/Report.tsx';

type Tab = 'table' | 'add' | 'people' | 'class';

type Props = DialogProps & { pasted?: string };

const NEW_GROUP = 'new';

function FriendsScreen({
  friends,
  pasted: given,
}: {
  friends: Friends;
  pasted: string | undefined;
}): VNode {
  const t = useMessages('friends');
  const task = useTask();
  const groups = friends.groups.value;
  const [id, setId] = useState(friends.shown.current.peek());
  const group = id === NEW_GROUP ? undefined : (groups.find((one) => one.id === id) ?? groups[0]);
  const [chat, setChat] = useState<string>();
  const [codes, setCodes] = useState('');
  const [chosenTab, setTab] = useState<Tab>('table');
  const isPicked = useRef(false);
  const [series, setSeries] = useState<string>();
  const tabs: Tab[] = group ? ['table', 'add', 'people', 'class'] : ['add', 'class'];
  const tab = tabs.includes(chosenTab) ? chosenTab : 'add';
  // One id until it is used, so that a second click cannot make a second group.
  const newId = useMemo(friends.newId, [groups.length]);

  function show(groupId: string): void {
    setId(groupId);
    if (groupId !== NEW_GROUP) friends.shown.set(groupId);
  }

  const add = (
    make: (stored: Group | undefined) => Group,
    added: string | undefined,
  ): Promise<void> =>
    task.run(async () => {
      await friends.change(group?.id ?? newId, make);
      show(group?.id ?? newId);
      setChat(undefined);
      setSeries(added);
      setTab('table');
      return undefined;
    });

  const change = (make: (stored: Group) => Group | undefined): Promise<void> =>
    task.run(async () => {
      if (group) await friends.change(group.id, (stored) => stored && make(stored));
      return undefined;
    });

  function addCodes(text: string): void {
    setCodes((earlier) => `${earlier}${text}\n`);
    setTab('class');
  }

  useLayoutEffect(() => {
    if (!given) return;
    if (hasShellCode('pupil', given)) return addCodes(given);
    setChat(given);
    setTab('add');
  }, [given]);

  /** Unless the player has picked a group, a chat goes to the one that has most of its people. */
  function suggestGroup(names: ReadonlySet<string>): void {
    const known = (one: Group | undefined): number =>
      [...names].filter((name) => one && personNamed(one, name)).length;
    const [best] = groups.toSorted((a, b) => known(b) - known(a));
    if (best && !isPicked.current && known(best) > known(group)) setId(best.id);
  }

  return (
    <div class="form friends">
      <Segments label={t.title} options={optionsOf(tabs, t.tabs)} value={tab} onChange={setTab} />
      {groups.length > 0 && tab !== 'class' && (
        <select
          aria-label={t.group}
          value={group?.id ?? NEW_GROUP}
          onChange={(event) => {
            isPicked.current = true;
            show(event.currentTarget.value);
          }}
        >
          {groups.map((one) => (
            <option value={one.id}>{one.name}</option>
          ))}
          <option value={NEW_GROUP}>{t.newGroup}</option>
        </select>
      )}
      {task.hasFailed && <Report text={task.message} />}
      {tab === 'add' && (
        <AddResults
          group={group}
          pasted={chat}
          onRead={suggestGroup}
          onAdd={add}
          onClass={addCodes}
        />
      )}
      {tab === 'table' && group && <GroupTable key={group.id} group={group} firstSeries={series} />}
      {tab === 'people' && group && <People friends={friends} group={group} change={change} />}
      {tab === 'class' && <ClassResults text={codes} onChange={setCodes} />}
    </div>
  );
}

export function FriendsDialog({ pasted, onClose }: Props): VNode | null {
  const t = useMessages('friends');
  const friends = useLoaded(useApp(), loadFriends);
  if (friends === 'loading') return null;
  return (
    <Dialog title={t.title} holdsWork onClose={onClose}>
      <FriendsScreen friends={friends} pasted={pasted} />
    </Dialog>
  );
}
