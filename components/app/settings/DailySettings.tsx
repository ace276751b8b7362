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
  const isOneOfSeveral = ({ game }: GameDaily): boolean =>
    dailies.filter((other) => other.game === game).length > 1;

  function change(daily: GameDaily, isOn: boolean): void {
    // With one language, the choice is of the game, and holds if that language changes.
    const id = isOneOfSeveral(daily) || daily.hasOwnChoice ? daily.id : daily.game.id;
    recordStore.save(choiceEntry(records, id, isOn, clock.now()));
  }

  function nameOf(daily: GameDaily): string {
    const name = t.dailyOf({ game: daily.game.name });
    return daily.needsLanguage || isOneOfSeveral(daily)
      ? gameInLanguage(messages, name, daily.language)
      : name;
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
            onChange={(isOn) => change(daily, isOn)}
          />
        ))}
      </Group>
      <p class="fine-print">{host.isExtension ? inExtension : t.dailiesOnSite}</p>
    </>
  );
}
