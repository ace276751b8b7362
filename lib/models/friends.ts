import { computed, type ReadonlySignal } from '@preact/signals';
import { randomId } from '../random.ts';
import type { Group } from '../sharing/friends/group.ts';
import { friendGroups, shownGroups } from '../storage/kinds/friends.ts';
import type { AppModel } from './app.ts';
import type { Choice } from './settings.ts';

export type KeptGroup = Group & { id: string };

/** The groups of friends on this device. */
export type Friends = {
  groups: ReadonlySignal<KeptGroup[]>;
  /** The ids of the group on the Friends screen, and of the one with a card on the new tab. */
  shown: Choice<string>;
  onNewTab: Choice<string>;
  newId(): string;
  /** Changes a group as it is stored now, or makes it. Nothing in its place deletes it. Rejects if that fails. */
  change(id: string, make: (group: Group | undefined) => Group | undefined): Promise<void>;
};

export const shownGroup = (
  { recordStore }: AppModel,
  place: 'screen' | 'card',
): Choice<string> => ({
  current: computed(() => shownGroups.read(recordStore.records.value, place) ?? ''),
  set: (id) => recordStore.save(shownGroups.entry(id, place)),
});

export async function loadFriends(app: AppModel): Promise<Friends> {
  const { store, recordStore, random } = app;
  const keys = await store.keys();
  await recordStore.include(...keys.filter((key) => key.startsWith(friendGroups.prefix)));
  // The same stored group gives the same object, so that its table is not worked out again at every key.
  const withIds = new WeakMap<Group, KeptGroup>();
  return {
    groups: computed(() =>
      friendGroups
        .readEach(recordStore.records.value)
        .flatMap(([id, { group }]) => {
          if (group && !withIds.has(group)) withIds.set(group, { ...group, id });
          return (group && withIds.get(group)) ?? [];
        })
        .sort((a, b) => a.name.localeCompare(b.name)),
    ),
    shown: shownGroup(app, 'screen'),
    onNewTab: shownGroup(app, 'card'),
    newId: () => randomId(random),
    async change(id, make) {
      await recordStore.include(friendGroups.key(id));
      await recordStore.change([friendGroups.key(id)], (records) => {
        const made = make(friendGroups.read(records, id)?.group);
        const group = made && { name: made.name, people: made.people };
        return { ...records, ...friendGroups.entry(group ? { group } : {}, id) };
      });
    },
  };
}
