import type { VNode } from 'preact';
import { choiceEntry, isChosen } from '../../../lib/daily/chosen.ts';
import { Group, Switch } from '../../ui/controls.tsx';
import { useMessages } from '../../ui/use-messages.ts';
import { useApp } from '../context.ts';

/** A switch for each game's daily. */
export function DailySettings({ hasNewTab }: { hasNewTab: boolean }): VNode {
  const t = useMessages('settings');
  const { games, recordStore, clock } = useApp();
  const { records, save } = recordStore;
  return (
    <>
      <Group title={t.dailies}>
        {games.map((game) => (
          <Switch
            key={game.id}
            name={t.dailyOf({ game: game.name })}
            isOn={isChosen(records.value, game)}
            onChange={(isOn) => save(choiceEntry(records.peek(), game, isOn, clock.now()))}
          />
        ))}
      </Group>
      <p class="fine-print">{hasNewTab ? t.dailiesNote : t.dailiesInBadge}</p>
    </>
  );
}
