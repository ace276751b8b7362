import * as v from 'valibot';
import { DayNumber, recordOf } from '../fields.ts';
import { defineScratch } from '../kind.ts';

/** The id of the game on screen. */
export const lastGame = defineScratch('game.2', v.string());

/** Read where `game.2` is missing or empty, and never written. */
export const lastGameOfVersion1 = defineScratch('game.1', v.string());

const GameLanguageSchema = v.strictObject({
  tag: v.optional(v.string()),
  /** The language of a challenge that is on the board in place of the game's own, and its day. */
  guest: v.optional(v.strictObject({ tag: v.string(), day: DayNumber })),
});

/** The language of a game's words on this device. The id is the game's. */
export const gameLanguages = defineScratch('game-language.1', GameLanguageSchema, {
  forHistory: (value) => value,
});

/** Switches that stay on this device, a record each. */
export const flags = defineScratch('flag.1', v.boolean());
export type Flag =
  | 'folded'
  | 'topSites'
  | 'siteIcons'
  | 'takesKeyboard'
  | 'welcomed'
  | 'hidesStreak'
  | 'sharesInWords'
  | 'sharesGameCode'
  | 'damageFound'
  | 'resetHeard'
  | 'syncFull'
  | 'syncFullSeen'
  | 'muted';

/** The last day whose dailies were all done. It spares a new tab the loading of every game's records. */
export const allDoneOn = defineScratch('all-done.1', DayNumber);

/** What was last typed into a form, by the names of its fields. */
export const formDrafts = defineScratch('form-draft.1', recordOf(v.string(), v.string()), {
  reading: 'alone',
});

const HeldSchema = v.strictObject({ scope: v.string(), values: recordOf(v.string(), v.unknown()) });

/** Values by their setting's key, and the board or screen that was begun with them. */
export type Held = v.InferOutput<typeof HeldSchema>;

/** The settings of a game's last few boards, the latest first. The id is the game's. */
export const heldSettings = defineScratch('held-settings.1', v.array(HeldSchema));

/** The stamp of this device's last choice of a rule, which tells it from another's. The id is the setting's key. */
export const chosenHere = defineScratch('chosen-here.1', v.number());
