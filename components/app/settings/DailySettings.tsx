import type { VNode } from 'preact';
import type { GameDaily } from '../../../lib/daily/chosen.ts';
import { choiceEntry, dailiesOf } from '../../../lib/daily/chosen.ts';
import { gameInLanguage } from '../../../lib/daily/wording.ts';
import { Group, Switch } from '../../ui/controls.tsx';
import { useMessages } from '../../ui/use-messages.ts';
import { useApp } from '../context.ts';
import type { LoadedGame } from '../data/use-data.ts';
import { useHistory } from '../hooks/use-records.ts';

/** A switch for each game's daily, in each language that it has been played in. */
export function DailySettings({ games }: { games: readonly LoadedGame[] }): VNode {
  const t = useMessages('settings');
  const app = useApp();
  const { recordStore, clock, host, messages } = app;
  const records = useHistory();
  const source = {
    records,
    today: app.wallClock.today.value,
    interfaceTag: app.interfaceTag.value,
  };
  const dailies = games.flatMap(({ game, records: kept }) => dailiesOf(game, kept, source));
  const change = (id: string, isOn: boolean): void =>
    recordStore.save(choiceEntry(records, id, isOn, clock.now()));

  function nameOf({ game, language, needsLanguage }: GameDaily): string {
    const name = t.dailyOf({ game: game.name });
    const isOneOfSeveral = dailies.filter((other) => other.game === game).length > 1;
    return needsLanguage || isOneOfSeveral ? gameInLanguage(messages, name, language) : name;
  }

  const inExtension = host.newTab ? t.dailiesNote : t.dailiesInBadge;
  return (
    <>
      <Group title={t.dailies}>
        {dailies.map((daily) => (
          <Switch
            key={daily.id}
            name={nameOf(daily)}
            isOn={daily.isChosen}
            onChange={(isOn) => change(daily.id, isOn)}
          />
        ))}
      </Group>
      <p class="fine-print">{host.isExtension ? inExtension : t.dailiesOnSite}</p>
    </>
  );
}
