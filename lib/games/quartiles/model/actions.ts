import type { Catalog } from '../../../messages/catalog.ts';
import type { AppModel } from '../../../models/app.ts';
import { watchDoublePress } from '../../../models/double-press.ts';
import type { Cue } from '../../../models/host.ts';
import { shuffled } from '../../../random.ts';
import type { Records } from '../../../storage/store.ts';
import { wordFrom } from '../../../words/languages/typed.ts';
import { loadMeaningHint } from '../../../words/meaning-hint.ts';
import { type Feat, gainOf } from '../rules/gain.ts';
import { EXPERT, type Game, isOver, rankOf } from '../rules/game.ts';
import { type Aim, nextHint } from '../rules/hints.ts';
import { MAX_TILES, placesOf, quartilesOf, wordOf } from '../rules/puzzle.ts';
import { EMPTY_TRAY, moved, type Tray, withLetter, withoutLast } from '../rules/tray.ts';
import { whyUnscored } from '../rules/unscored.ts';
import { rankName, standingText } from '../wording.ts';
import type { Draft, QuartilesState } from './state.ts';

/** What a player can do on a board. */
export type Actions = {
  /** Picks a tile, or puts back one that is picked. */
  toggle(place: number): void;
  reorder(from: number, to: number): void;
  type(letter: string): void;
  /** Puts a word in the tray, in place of what is there. */
  paste(text: string): void;
  erase(): void;
  clear(): void;
  submit(): void;
  shuffle(): void;
  sort(): void;
  hint(aim: Aim): void;
  giveUp(): void;
  sayStanding(): void;
};

const FEAT_CUES: Record<Feat, Cue> = {
  perfect: 'triumph',
  'all-quartiles': 'triumph',
  expert: 'triumph',
  quartile: 'great-word',
  bonus: 'great-word',
};

const hasHint = async (word: string, theme: string): Promise<boolean> =>
  !!(await loadMeaningHint(word, theme));

export function createActions(app: AppModel, state: QuartilesState): Actions {
  const { clock, random, recordStore, toast, speech } = app;
  const { board, language, isLocking, drafts, draft, tray, arrangement, cue, playHere } = state;
  const { game } = board;
  const { display } = language;
  const t = (): Catalog['quartilesPlay'] => app.messages('quartilesPlay');
  const isSecondPress = watchDoublePress(clock);

  const entryFor = (change: Partial<Draft>): Records => ({
    ...state.held.entry(),
    ...drafts.entry({ ...draft.peek(), ...change, touchedAt: clock.now() }),
  });

  /** Makes an action that runs only while the board can be played, as one update. */
  function playing<Args extends unknown[]>(
    action: (game: Game, ...args: Args) => void,
  ): (...args: Args) => void {
    return (...args) => {
      const current = game.peek();
      if (current && !isOver(current)) playHere(() => action(current, ...args));
    };
  }

  function edit(change: Partial<Draft>, name: Cue): void {
    // A daily is begun at its first touch, and its game keeps that day.
    if (board.slot.peek() === 'daily' && !game.peek()?.days) board.advance({}, entryFor(change));
    else recordStore.save({ ...board.claim(), ...entryFor(change) });
    cue.value = { name };
  }

  function eraseTo(left: Tray, { tiles }: Game): void {
    const [before = '', after = ''] = [tray.peek(), left].map(
      (one) => wordOf(one.picked, tiles) + one.pending,
    );
    if (before !== after)
      speech.say(app.messages('known').erased({ letters: before.slice(after.length) }));
    edit(left, 'remove');
  }

  function refuse(reason: string): void {
    toast.show(reason);
    cue.value = { name: 'refusal' };
  }

  async function explainMiss(word: string): Promise<void> {
    const last = cue.peek();
    const cause = await whyUnscored(word).catch(() => undefined);
    // Do not replace the message of a word that was found while the list loaded.
    if (cue.peek() !== last && ['word', 'great-word', 'triumph'].includes(cue.peek()?.name ?? ''))
      return;
    const { obscure, british, notAWord } = t();
    toast.show({ obscure, british, notAWord }[cause ?? 'notAWord']({ word: display(word) }));
  }

  function submit(current: Game): void {
    const { picked, pending } = tray.peek();
    const word = wordOf(picked, current.tiles);
    if (isSecondPress() && !word && !pending) return;
    if (pending) {
      edit(EMPTY_TRAY, 'refusal');
      toast.show(t().partOfTile({ letters: display(pending) }));
    } else if (!word) refuse(t().noTiles);
    else if (current.words.includes(word) && !current.found.includes(word)) find(word, current);
    else {
      edit(EMPTY_TRAY, 'refusal');
      if (current.found.includes(word)) toast.show(t().alreadyFound({ word: display(word) }));
      else explainMiss(word);
    }
  }

  function find(word: string, before: Game): void {
    const { pinned, loose } = arrangement.peek();
    const quartile = quartilesOf(before.tiles).indexOf(word);
    // A new row goes under those that are already pinned.
    const isPinned = quartile >= 0 && isLocking.current.peek();
    const order = isPinned && { order: [...new Set([...pinned, ...placesOf(quartile), ...loose])] };
    board.advance({ found: [word] }, entryFor({ ...EMPTY_TRAY, ...order }));
    const { points, feat } = gainOf(word, before);
    cue.value = { name: feat ? FEAT_CUES[feat] : 'word' };
    const gain = { word: display(word), points };
    const rank = rankOf({ ...before, found: [...before.found, word] });
    // Expert and Perfect are read with their result card.
    const isNewRank = rank > Math.max(1, rankOf(before)) && rank < EXPERT;
    toast.show(
      feat ? t().foundWithFeat({ ...gain, feat: t().feats[feat] }) : t().found(gain),
      isNewRank ? t().rankReached({ rank: rankName(app.messages, rank) }) : undefined,
    );
  }

  /** Takes the next hint, passing over a meaning that would tell nothing or give the word away. */
  async function hint(aim: Aim, skipped: string[]): Promise<void> {
    const current = game.peek();
    const next = current && nextHint(current, aim, skipped);
    if (!next) return;
    const [word = '', step] = next.split(':');
    if (step === 'meaning' && !(await hasHint(word, board.selected.peek().id).catch(() => false)))
      return hint(aim, [...skipped, next]);
    if (game.peek()?.words.includes(word)) playing(() => board.advance({ hints: [next] }))();
  }

  function rearrange(how: 'shuffled' | 'sorted', change: (loose: number[]) => number[]): void {
    speech.say(app.messages('quartilesStatus').rearranged[how]);
    const { pinned, loose } = arrangement.peek();
    edit({ order: [...pinned, ...change(loose)] }, 'remove');
  }

  return {
    toggle: playing((_, place: number) => {
      const { picked } = tray.peek();
      if (picked.includes(place))
        edit({ picked: picked.filter((one) => one !== place), pending: '' }, 'remove');
      else if (picked.length === MAX_TILES) refuse(t().tooManyTiles);
      else edit({ picked: [...picked, place], pending: '' }, 'pick');
    }),
    reorder: playing((_, from: number, to: number) =>
      edit({ picked: moved(tray.peek().picked, from, to) }, 'pick'),
    ),
    type: playing(({ tiles }, letter: string) => {
      const next = withLetter(tray.peek(), letter, tiles);
      if (next) edit(next, 'pick');
      else if (tray.peek().picked.length === MAX_TILES) refuse(t().tooManyTiles);
      else refuse(t().noSuchTile({ letters: display(tray.peek().pending + letter) }));
    }),
    paste: playing(({ tiles }, text: string) => {
      const letters = [...(wordFrom(language, text) ?? '')];
      const pasted = letters.reduce<Tray | undefined>(
        (typed, letter) => typed && withLetter(typed, letter, tiles),
        EMPTY_TRAY,
      );
      if (pasted && letters.length > 0) edit(pasted, 'pick');
      else refuse(t().badPaste);
    }),
    erase: playing((current) => eraseTo(withoutLast(tray.peek()), current)),
    clear: playing((current) => eraseTo(EMPTY_TRAY, current)),
    submit: playing(submit),
    shuffle: playing(() => rearrange('shuffled', (loose) => shuffled(loose, random))),
    sort: playing(({ tiles }) =>
      rearrange('sorted', (loose) =>
        loose.toSorted((a, b) => ((tiles[a] ?? '') < (tiles[b] ?? '') ? -1 : 1)),
      ),
    ),
    hint: (aim) => hint(aim, []),
    sayStanding() {
      const [current, { pinned, loose }] = [game.peek(), arrangement.peek()];
      if (current) speech.say(standingText(app.messages, current, [...pinned, ...loose]));
    },
    giveUp: playing(() => board.advance({ gaveUp: true })),
  };
}
