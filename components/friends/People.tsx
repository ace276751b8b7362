import { Trash2 } from 'lucide';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Friends, KeptGroup } from '../../lib/models/friends.ts';
import type { Group } from '../../lib/sharing/friends/group.ts';
import {
  keptName,
  LONGEST_NAME,
  membersOf,
  nameOf,
  personNamed,
  withForgotten,
  withMe,
  withMerged,
  withRemoved,
  withRenamed,
} from '../../lib/sharing/friends/group.ts';
import { useApp } from '../app/context.ts';
import type { ConfirmProps } from '../ui/Confirm.tsx';
import { Confirm } from '../ui/Confirm.tsx';
import { Switch } from '../ui/controls.tsx';
import { IconButton } from '../ui/Icon.tsx';
import { useMessages } from '../ui/use-messages.ts';

type Props = {
  friends: Friends;
  group: KeptGroup;
  change(make: (group: Group) => Group | undefined): void;
};

/** A name that is saved as its field is left. */
function NameField({
  label,
  name,
  onChange,
}: {
  label: string;
  name: string;
  onChange(name: string): void;
}): VNode {
  return (
    <input
      key={name}
      aria-label={label}
      defaultValue={name}
      placeholder={label}
      maxLength={LONGEST_NAME}
      dir="auto"
      onChange={({ currentTarget: field }) => {
        const typed = keptName(field.value);
        field.value = name;
        if (typed && typed !== name) onChange(typed);
      }}
    />
  );
}

/** A group's name and its people, and the way to delete it. */
export function People({ friends, group, change }: Props): VNode {
  const t = useMessages('friendsPeople');
  const { you } = useMessages('friends');
  const asked = useMessages('friendsAdd');
  const { host } = useApp();
  const [question, setQuestion] = useState<Omit<ConfirmProps, 'onClose'>>();
  const members = membersOf(group);
  const names = members.map(nameOf);
  const removed = group.people.filter(({ isRemoved }) => isRemoved).map(nameOf);

  const ask = (
    title: string,
    action: string,
    children: string,
    make: Parameters<Props['change']>[0],
  ): void => setQuestion({ title, action, children, onConfirm: () => change(make) });

  const merge = (name: string, into: string): void =>
    ask(t.mergeTitle, t.merge, t.mergeWarning({ name: name || you, into: into || you }), (one) =>
      withMerged(one, name, into),
    );

  function rename(name: string, to: string): void {
    const other = personNamed(group, to);
    if (other && nameOf(other) !== name && !other.isRemoved) merge(name, nameOf(other));
    else change((one) => withRenamed(other?.isRemoved ? withForgotten(one, to) : one, name, to));
  }

  function deleteGroup(): undefined {
    if (friends.onNewTab.current.peek() === group.id) friends.onNewTab.set('');
  }

  return (
    <>
      <h3>{asked.groupName}</h3>
      <NameField
        label={asked.groupName}
        name={group.name}
        onChange={(name) => change((one) => ({ ...one, name }))}
      />
      <label>
        {asked.whichIsYou}
        <select
          value={members.filter(({ isMe }) => isMe).map(nameOf)[0] ?? ''}
          onChange={({ currentTarget: { value } }) => change((one) => withMe(one, value))}
        >
          <option value="">{asked.noneOfThese}</option>
          {names.filter(Boolean).map((name) => (
            <option value={name}>{name}</option>
          ))}
        </select>
      </label>
      <h3>{t.people({ count: members.length })}</h3>
      <ul class="people">
        {names.map((name, at) => (
          <li key={at}>
            <NameField
              label={name ? t.nameOf({ name }) : you}
              name={name}
              onChange={(to) => rename(name, to)}
            />
            <select
              aria-label={t.mergeNamed({ name: name || you })}
              onChange={({ currentTarget: list }) => {
                merge(name, list.value);
                list.selectedIndex = 0;
              }}
            >
              <option>{t.mergeInto}</option>
              {names.map(
                (other) => other !== name && <option value={other}>{other || you}</option>,
              )}
            </select>
            <IconButton
              shape={Trash2}
              label={t.removeNamed({ name: name || you })}
              onClick={() =>
                ask(t.removeTitle, t.remove, t.removeWarning({ name: name || you }), (one) =>
                  withRemoved(one, name),
                )
              }
            />
          </li>
        ))}
      </ul>
      {removed.map((name) => (
        <p class="fine-print" key={name}>
          {t.isLeftOut({ name })}{' '}
          <button
            type="button"
            class="link"
            onClick={() => change((one) => withForgotten(one, name))}
          >
            {t.letBackIn}
          </button>
        </p>
      ))}
      {(host.newTab || host.surface === 'newtab') && (
        <div class="setting-group">
          <Switch
            name={t.onNewTab}
            isOn={friends.onNewTab.current.value === group.id}
            onChange={(isOn) => friends.onNewTab.set(isOn ? group.id : '')}
          />
        </div>
      )}
      <button
        type="button"
        class="button danger"
        onClick={() =>
          ask(t.deleteTitle, t.delete, t.deleteWarning({ name: group.name }), deleteGroup)
        }
      >
        {t.deleteTitle}
      </button>
      {question && <Confirm {...question} onClose={() => setQuestion(undefined)} />}
    </>
  );
}
