import { computed, type ReadonlySignal, signal } from '@preact/signals';
import { ENGLISH } from '../../../languages/english.ts';
import type { Language } from '../../../languages/language.ts';
import { wordFrom } from '../../../languages/pasted.ts';
import { quartilesBoardMessages } from '../../../messages/en/quartiles/board.ts';
import type { AppModel } from '../../../models/app.ts';
import { perBoard } from '../../../models/daily/per-board.ts';
import type { PlayedHere } from '../../../models/daily/played-here.ts';
import { trackPlayHere } from '../../../models/daily/played-here.ts';
import { watchDoublePress } from '../../../models/double-press.ts';
import type { Choice } from '../../../models/settings.ts';
import { choiceOf } from '../../../models/settings.ts';
import type { Cue } from '../../../models/speaker.ts';
import { seededRandom, shuffled } from '../../../random/seeded.ts';
import type { Records } from '../../../storage/store.ts';
import { lockQuartiles, quartilesDrafts } from '../records/device.ts';
import { type Arrangement, arrange } from '../rules/arrangement.ts';
import type { Feat } from '../rules/gain.ts';
import { gainOf } from '../rules/gain.ts';
import { type Game, isOver } from '../rules/game.ts';
import { type Aim, nextHint } from '../rules/hints.ts';
import { MAX_TILES, placesOf, quartilesOf, TILE_COUNT, wordOf } from '../rules/puzzle.ts';
import { EMPTY_TRAY, moved, type Tray, withLetter, withoutLast } from '../rules/tray.ts';
import type { QuartilesOptions } from './board.ts';
import { type Board, createBoard } from './board.ts';

export type Quartiles = Omit<Board, 'advance' | 'claim'> & {
  language: Language;
  /** Whether found Quartiles are pinned at the top of the board. */
  isLocking: Choice<boolean>;
  tray: ReadonlySignal<Tray>;
  arrangement: ReadonlySignal<Arrangement>;
  /** A new object each time, so that the same cue twice is two changes. */
  cue: ReadonlySignal<{ name: Cue } | undefined>;
  wasPlayedHere: PlayedHere['wasPlayedHere'];
  /** A new object each time that the tiles are shuffled or sorted on this page. */
  rearranged: ReadonlySignal<{ how: 'shuffled' | 'sorted' } | undefined>;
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
  hint(aim: Aim): Promise<void>;
  giveUp(): void;
};

type Draft = Tray & { order: number[] };

const FEAT_CUES: Record<Feat, Cue> = {
  perfect: 'triumph',
  'all-quartiles': 'triumph',
  expert: 'triumph',
  quartile: 'great-word',
};

const EVERY_PLACE = Array.from({ length: TILE_COUNT }, (_, place) => place);

const isObscure = async (word: string): Promise<boolean> =>
  (await import('../rules/rare.ts')).isRareWord(word);

const hasMeaning = async (word: string): Promise<boolean> =>
  !!(await (await import('../../../words/definitions.ts')).define(word));

/** To be made once the game's records have been read. */
export function createQuartiles(app: AppModel, options: QuartilesOptions = {}): Quartiles {
  const { clock, random, recordStore, toast } = app;
  const t = app.messages(quartilesBoardMessages);
  const language = ENGLISH;
  const { display } = language;
  const isLocking = choiceOf(app, lockQuartiles);
  const board = createBoard(app, options);
  const { game } = board;
  const cue = signal<{ name: Cue } | undefined>(undefined);

  const rearranged = signal<Quartiles['rearranged']['value']>(undefined);
  const isSecondPress = watchDoublePress(clock);

  const drafts = perBoard<Draft & { touchedAt: number }>(quartilesDrafts, recordStore, board);
  const tiles = computed(() => game.value?.tiles.join() ?? '');
  const dealt = computed(() => shuffled(EVERY_PLACE, seededRandom(tiles.value)));
  const draft = computed((): Draft => drafts.read() ?? { ...EMPTY_TRAY, order: dealt.value });
  const tray = computed((): Tray => (game.value && !isOver(game.value) ? draft.value : EMPTY_TRAY));
  const arrangement = computed(() =>
    game.value
      ? arrange(draft.value.order, game.value, isLocking.current.value)
      : { pinned: [], loose: [] },
  );
  const { wasPlayedHere, playHere } = trackPlayHere(() => [
    board.number.value,
    game.value?.found.length,
    game.value?.gaveUp,
  ]);

  const entryFor = (change: Partial<Draft>): Records =>
    drafts.entry({ ...draft.peek(), ...change, touchedAt: clock.now() });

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

  function refuse(reason: string): void {
    toast.show(reason);
    cue.value = { name: 'refusal' };
  }

  async function explainMiss(word: string): Promise<void> {
    const last = cue.peek();
    const isRare = await isObscure(word).catch(() => false);
    // Do not replace the message of a word that was found while the list loaded.
    if (cue.peek() !== last && ['word', 'great-word', 'triumph'].includes(cue.peek()?.name ?? ''))
      return;
    toast.show(isRare ? t.obscure(display(word)) : t.notAWord(display(word)));
  }

  function submit(current: Game): void {
    const { picked, pending } = tray.peek();
    const word = wordOf(picked, current.tiles);
    if (isSecondPress() && !word && !pending) return;
    if (pending) {
      edit(EMPTY_TRAY, 'refusal');
      toast.show(t.partOfTile(display(pending)));
    } else if (!word) refuse(t.noTiles);
    else if (current.words.includes(word) && !current.found.includes(word)) find(word, current);
    else {
      edit(EMPTY_TRAY, 'refusal');
      if (current.found.includes(word)) toast.show(t.alreadyFound(display(word)));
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
    toast.show(t.found(display(word), points, feat && t.feats[feat]));
  }

  /** Takes the next hint, passing over the meaning of a word that has no definition. */
  async function hint(aim: Aim, skipped: string[]): Promise<void> {
    const current = game.peek();
    const next = current && nextHint(current, aim, skipped);
    if (!next) return;
    const [word = '', step] = next.split(':');
    if (step === 'meaning' && !(await hasMeaning(word).catch(() => false)))
      return hint(aim, [...skipped, next]);
    if (game.peek()?.words.includes(word)) playing(() => board.advance({ hints: [next] }))();
  }

  function rearrange(how: 'shuffled' | 'sorted', change: (loose: number[]) => number[]): void {
    rearranged.value = { how };
    const { pinned, loose } = arrangement.peek();
    edit({ order: [...pinned, ...change(loose)] }, 'remove');
  }

  return {
    ...board,
    tray,
    arrangement,
    cue,
    rearranged,
    language,
    isLocking,
    wasPlayedHere,
    toggle: playing((_, place: number) => {
      const { picked } = tray.peek();
      if (picked.includes(place))
        edit({ picked: picked.filter((one) => one !== place), pending: '' }, 'remove');
      else if (picked.length === MAX_TILES) refuse(t.tooManyTiles);
      else edit({ picked: [...picked, place], pending: '' }, 'pick');
    }),
    reorder: playing((_, from: number, to: number) =>
      edit({ picked: moved(tray.peek().picked, from, to) }, 'pick'),
    ),
    type: playing(({ tiles }, letter: string) => {
      const next = withLetter(tray.peek(), letter, tiles);
      if (next) edit(next, 'pick');
      else if (tray.peek().picked.length === MAX_TILES) refuse(t.tooManyTiles);
      else refuse(t.noSuchTile(display(tray.peek().pending + letter)));
    }),
    paste: playing(({ tiles }, text: string) => {
      const letters = [...(wordFrom(language, text) ?? '')];
      const pasted = letters.reduce<Tray | undefined>(
        (typed, letter) => typed && withLetter(typed, letter, tiles),
        EMPTY_TRAY,
      );
      if (pasted && letters.length > 0) edit(pasted, 'pick');
      else refuse(t.badPaste);
    }),
    erase: playing(() => edit(withoutLast(tray.peek()), 'remove')),
    clear: playing(() => edit(EMPTY_TRAY, 'remove')),
    submit: playing(submit),
    shuffle: playing(() => rearrange('shuffled', (loose) => shuffled(loose, random))),
    sort: playing(({ tiles }) =>
      rearrange('sorted', (loose) =>
        loose.toSorted((a, b) => ((tiles[a] ?? '') < (tiles[b] ?? '') ? -1 : 1)),
      ),
    ),
    hint: (aim) => hint(aim, []),
    giveUp: playing(() => board.advance({ gaveUp: true })),
  };
}
