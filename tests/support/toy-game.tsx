// A whole game in one file: one flip of a coin a day. It shows the least that a game has to supply.

import * as v from 'valibot';
import { useHistory } from '../../components/app/hooks/use-records.ts';
import { Archive } from '../../components/game-parts/Archive.tsx';
import { Switch } from '../../components/ui/controls.tsx';
import { Dialog } from '../../components/ui/Dialog.tsx';
import { Figures } from '../../components/ui/Figures.tsx';
import { monthOf } from '../../lib/calendar/day.ts';
import { SELECTION_FIELDS } from '../../lib/daily/device.ts';
import { defineResults } from '../../lib/daily/results.ts';
import { defineSavedGames, deriveFromDailies } from '../../lib/daily/saved-games.ts';
import { isOnTheDay } from '../../lib/daily/status.ts';
import { streaksOf } from '../../lib/daily/streak.ts';
import { digitAt, writeDigits } from '../../lib/daily/year.ts';
import { followSelection, selectBoard } from '../../lib/models/daily/selection.ts';
import { makeMove } from '../../lib/models/make-move.ts';
import { choiceOf } from '../../lib/models/settings.ts';
import { DayNumber } from '../../lib/storage/fields.ts';
import { defineScratch } from '../../lib/storage/kind.ts';
import { defineSetting } from '../../lib/storage/kinds/settings.ts';
import { highest } from '../../lib/storage/merge.ts';
import { defineMoves, STAMP_FIELDS } from '../../lib/storage/moves.ts';

const Side = v.picklist(['heads', 'tails']);
const sideOn = (day) => (day % 2 === 0 ? 'heads' : 'tails');

export const coinGames = defineSavedGames('coin-games.1', {
  game: v.strictObject({ call: Side, calledOn: DayNumber }),
  merge: highest(({ calledOn }) => -calledOn),
});

const STATUSES = ['unplayed', 'lost', 'late', 'won'];

const coinResults = defineResults('coin-results.1', {
  width: 1,
  yearPattern: /^[A-D]{0,366}$/,
  resultOf: (cell) => STATUSES[digitAt(cell, 0)],
  mergeCells: highest((cell) => digitAt(cell, 0)),
});

function resultEntry(records, day, { call, calledOn }) {
  const win = isOnTheDay(day, calledOn, calledOn) ? 'won' : 'late';
  const status = call === sideOn(day) ? win : 'lost';
  return coinResults.entryWith(records, day, writeDigits(STATUSES.indexOf(status)));
}

const coinMoves = defineMoves(
  'coin-move.1',
  v.strictObject({ ...STAMP_FIELDS, day: DayNumber, call: Side, calledOn: DayNumber }),
  {
    keysNeeded: ({ day }) => [coinGames.key(monthOf(day))],
    apply(records, { day, call, calledOn }) {
      if (coinGames.readDaily(records, day)) return {};
      return {
        ...coinGames.dailyEntry(records, day, { call, calledOn }),
        ...resultEntry(records, day, { call, calledOn }),
      };
    },
  },
);

const coinSelections = defineScratch(
  'coin-selection.1',
  v.strictObject({ ...SELECTION_FIELDS, mode: v.literal('daily'), day: DayNumber }),
);

const isGolden = defineSetting('goldenCoin', v.boolean(), false);

const statusOn = (records, day) => coinResults.readDay(records, day) ?? 'unplayed';

const coinRecords = {
  kinds: [coinGames, coinResults, coinSelections],
  settings: [isGolden],
  moves: [coinMoves],
  statusOn,
  derive: (records) => deriveFromDailies(coinGames, records, resultEntry),
};

export function coinStats(records, today) {
  const results = [...coinResults.readDays(records)];
  const won = results.filter(([, status]) => status === 'won').map(([day]) => day);
  const isLost = (day) => statusOn(records, day) === 'lost';
  return { played: results.length, ...streaksOf({ won, isLost, isYesterdayOpen: false }, today) };
}

const showDaily = (app, day) => selectBoard(app, coinSelections, { mode: 'daily', day });

function openCoin(app) {
  const { records } = app.recordStore;
  const { today } = app.wallClock;
  const golden = choiceOf(app, isGolden);
  const { selected, claim, dispose } = followSelection(app, coinSelections, {
    outlastsItsDay: () => false,
    lastPlayedAt: () => undefined,
    firstBoard: (day) => ({ mode: 'daily', day }),
  });

  function Board() {
    const { day } = selected.value;
    const play = (call) => makeMove(app, coinMoves, { day, call, calledOn: today.value }, claim());
    return (
      <>
        <p>
          Coin #{day}: {statusOn(records.value, day)}
        </p>
        {Side.options.map((side) => (
          <button type="button" key={side} onClick={() => play(side)}>
            {side}
          </button>
        ))}
      </>
    );
  }

  function CoinDialog({ name, onClose }) {
    const history = useHistory();
    if (name !== 'archive') {
      return (
        <Dialog title={name} onClose={onClose}>
          <Figures figures={coinStats(history, today.value)} />
        </Dialog>
      );
    }
    return (
      <Archive
        shown={selected.value.day}
        legend={{}}
        markOf={(all, day) => ({ look: statusOn(all, day), name: statusOn(all, day) })}
        onOpen={(day) => showDaily(app, day)}
        onClose={onClose}
      />
    );
  }

  const Display = () => <Switch name="Golden" isOn={golden.current.value} onChange={golden.set} />;
  return {
    Board,
    Dialog: CoinDialog,
    settings: { Display },
    playAnother() {},
    dispose,
  };
}

const views = {
  openScreen: openCoin,
  card: {
    summaryOf: (_app, history, today) => ({
      colours: { won: 'gold', text: 'black' },
      board: { columns: 1, cells: [statusOn(history, today) === 'won' ? 'gold' : undefined] },
      progress: coinGames.readDaily(history, today)?.call,
      streak: coinStats(history, today).streak,
      shared: () => `Coin #${today} ${statusOn(history, today)}`,
    }),
    showDaily,
  },
  dataOf: () => ({
    figuresOf: (records, today) => [['Coins called', coinStats(records, today).played]],
  }),
};

export const coin = {
  id: 'coin',
  name: 'Coin',
  loadRecords: async () => coinRecords,
  loadViews: async () => views,
};
