import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { KeptGroup } from '../../lib/models/friends.ts';
import type { Addition, Owner } from '../../lib/sharing/friends/add-results.ts';
import { SKIP_REASONS, unfitness, withResults } from '../../lib/sharing/friends/add-results.ts';
import type { Group } from '../../lib/sharing/friends/group.ts';
import {
  keptName,
  LONGEST_NAME,
  membersOf,
  nameOf,
  personNamed,
  withMe,
} from '../../lib/sharing/friends/group.ts';
import { MOST_PEOPLE } from '../../lib/sharing/results/read.ts';
import type { SharedResult } from '../../lib/sharing/results/result.ts';
import type { Steps } from '../../lib/steps.ts';
import { finish } from '../../lib/steps.ts';
import { useApp } from '../app/context.ts';
import { onSingleClick, takeFocus } from '../ui/controls.tsx';
import { Report } from '../ui/Report.tsx';
import { useMessages } from '../ui/use-messages.ts';
import type { Owners } from './NamelessResults.tsx';
import { NamelessResults } from './NamelessResults.tsx';
import { receiveGame, senderOf } from './receive-game.ts';
import type { Chat } from './use-chat.ts';
import { useSliced } from './use-sharing.ts';
import { seriesName } from './wording.ts';

export type PreviewProps = {
  chat: Chat;
  /** Missing for a new one. */
  group: KeptGroup | undefined;
  /** Stores the group, and shows this series of it. */
  onAdd(make: (stored: Group | undefined) => Group, series: string | undefined): void;
  onBack(): void;
};

const NO_GROUP: Group = { name: '', people: [] };

/** What was found in a chat, what is skipped and why, and what is still to be asked. */
export function ChatPreview({ chat, group, onAdd, onBack }: PreviewProps): VNode | null {
  const t = useMessages('friendsAdd');
  const app = useApp();
  const today = app.wallClock.today.value;
  const { results, unreadable, code } = chat;
  const [only] = results.length === 1 ? results : [];
  const [owners, setOwners] = useState<Owners>(() => {
    const name = code && senderOf(code);
    return new Map(only && !only.name && name ? [[only, { name }]] : []);
  });
  const [countsTalk, setCountsTalk] = useState(false);
  // The Times' Share button always gives a grid, so among results that have one, a bare score may be talk.
  const [counted, talk] = useMemo(() => {
    const isBare = ({ source, grid }: SharedResult): boolean => source === 'times' && !grid[0];
    const bare = results.filter(isBare).length;
    const talk = bare * 2 < results.length ? bare : 0;
    return [talk > 0 && !countsTalk ? results.filter((one) => !isBare(one)) : results, talk];
  }, [results, countsTalk]);
  const [groupName, setGroupName] = useState('');
  const [ownName, setOwnName] = useState('');
  const [replaces, setReplaces] = useState(false);
  const names = [...chat.names];
  // What stands before a single result may be a remark, so that name can be changed too.
  const nameless = useMemo(
    () => results.filter((one) => (!one.name || results.length === 1) && !unfitness(one, today)),
    [results, today],
  );
  const ownerOf = (one: SharedResult): Owner =>
    owners.get(one) ?? (one.name ? { name: one.name } : 'nobody');
  const addTo = (some: Group = NO_GROUP): Steps<Addition> =>
    withResults(some, counted, ownerOf, today, replaces);
  const { value: addition, isCurrent } = useSliced(
    () => addTo(group),
    [group, counted, owners, today, replaces],
  );
  const ownNames = [ownName, ...(group?.people.find(({ isMe }) => isMe)?.names ?? [])].filter(
    Boolean,
  );
  const effects = useMemo(() => {
    const own = results.filter((one) => {
      const owner = ownerOf(one);
      return owner === 'me' || (owner !== 'nobody' && ownNames.includes(owner.name));
    });
    return chat.games.flatMap((game) => game.effectOf?.(app, own) ?? []);
  }, [chat, owners, ownNames.join()]);
  const [ifMine] =
    only && !only.name ? chat.games.flatMap((game) => game.effectOf?.(app, [only]) ?? []) : [];
  if (!addition) return <progress aria-label={t.reading} />;

  const { added, skipped } = addition;
  const members = membersOf(addition.group);
  const isTooMany = members.length > MOST_PEOPLE;
  const newNames = names.filter(
    (name) =>
      personNamed(addition.group, keptName(name)) && !(group && personNamed(group, keptName(name))),
  );
  const canBeMe =
    results.length > 1 && newNames.length > 0 && !members.some((one) => one.isMe && nameOf(one));

  const canAdd = added.size + effects.length > 0 && !isTooMany;

  function onKeyDown({ key, target }: KeyboardEvent): void {
    const isInText = target instanceof HTMLInputElement && target.type === 'text';
    if (key === 'Enter' && isInText && canAdd && addition) add(addition.group);
  }

  function add(ready: Group): void {
    const [[series] = []] = [...added].sort(([, a], [, b]) => b - a);
    if (code) receiveGame(app, code);
    for (const { apply } of effects) apply();
    onAdd((stored) => {
      // Another tab may have changed the group since the preview.
      const whole =
        isCurrent && JSON.stringify(stored?.people) === JSON.stringify(group?.people)
          ? ready
          : finish(addTo(stored)).group;
      const name = stored?.name ?? (keptName(groupName) || t.usualGroupName);
      return { ...(ownName ? withMe(whole, keptName(ownName)) : whole), name };
    }, series);
  }

  return (
    <section
      class="form chat-preview"
      aria-label={t.preview}
      tabIndex={-1}
      ref={takeFocus}
      onKeyDown={onKeyDown}
    >
      <p>
        <b>{t.found({ count: results.length })}</b>{' '}
        <span dir="auto">{app.messages.list(names.map(keptName))}</span>
      </p>
      {ifMine && (
        <div class="own-effect">
          <p>{ifMine.text}</p>
          <button
            type="button"
            class="button primary"
            onClick={() => {
              ifMine.apply();
              app.asked.value = '';
              app.toast.show(t.wasTaken);
            }}
          >
            {t.itIsMine}
          </button>
        </div>
      )}
      <NamelessResults
        results={nameless}
        names={members.map(nameOf).filter(Boolean)}
        owners={owners}
        ownerOf={ownerOf}
        onChange={setOwners}
      />
      <ul aria-live="polite">
        {[...added].map(([series, count]) => (
          <li class="new">{t.added({ count, series: seriesName(app, series) })}</li>
        ))}
        {effects.map(({ text }) => (
          <li class="new">{text}</li>
        ))}
        {SKIP_REASONS.map(
          (reason) =>
            skipped.has(reason) && (
              <li>{t.skipped({ count: skipped.get(reason) ?? 0, reason: t.reasons[reason] })}</li>
            ),
        )}
        {unreadable[0] && (
          <li>
            {t.skipped({ count: unreadable.length, reason: t.unreadable({ line: unreadable[0] }) })}
          </li>
        )}
      </ul>
      {talk > 0 && (
        <label class="tick">
          <input type="checkbox" checked={countsTalk} onChange={() => setCountsTalk(!countsTalk)} />
          {t.countTalk({ count: talk })}
        </label>
      )}
      {group && (replaces || skipped.has('second')) && (
        <label class="tick">
          <input type="checkbox" checked={replaces} onChange={() => setReplaces(!replaces)} />
          {t.replaces}
        </label>
      )}
      {canBeMe && (
        <label>
          {t.whichIsYou}
          <select value={ownName} onChange={(event) => setOwnName(event.currentTarget.value)}>
            <option value="">{t.noneOfThese}</option>
            {newNames.map((name) => (
              <option value={name}>{name}</option>
            ))}
          </select>
        </label>
      )}
      {!group && added.size > 0 && (
        <label>
          {t.groupName}
          <input
            value={groupName}
            placeholder={t.usualGroupName}
            maxLength={LONGEST_NAME}
            onInput={(event) => setGroupName(event.currentTarget.value)}
          />
        </label>
      )}
      <Report
        text={isTooMany ? t.problems['too-many-people']({ people: MOST_PEOPLE }) : undefined}
      />
      <div class="sheet-buttons">
        <button type="button" class="button" onClick={onBack}>
          {t.back}
        </button>
        {code && (
          <button
            type="button"
            class="button"
            onClick={() => {
              if (canAdd) add(addition.group);
              app.asked.value = code;
            }}
          >
            {t.playIt}
          </button>
        )}
        <button
          type="button"
          class="button primary"
          disabled={!canAdd}
          onClick={onSingleClick(() => add(addition.group))}
        >
          {t.add}
        </button>
      </div>
    </section>
  );
}
