import type { Control } from '../../lib/embed/options.ts';
import type { QuadDetails } from '../../lib/games/quad/rules/events.ts';
import type { QuartilesDetails } from '../../lib/games/quartiles/rules/events.ts';
import type { WordleDetails } from '../../lib/games/wordle/rules/events.ts';
import type { LanguageTag } from '../../lib/words/languages/tags.ts';
import type { GameEventMap } from '../widget/game-element.ts';

type Framework = 'react' | 'vue';

/** React listens to `end` through `onend`, and Vue through `onEnd`. */
type Listeners<Details, In extends Framework> = {
  [Type in
    | (keyof Details & string)
    | 'error' as `on${In extends 'vue' ? Capitalize<Type> : Type}`]?: (
    event: GameEventMap<Details>[Type],
  ) => void;
};

type GameProps = {
  mode?: 'daily' | 'unlimited';
  theme?: 'system' | 'light' | 'dark';
  controls?: string | readonly Control[];
  words?: string | readonly string[];
  storageKey?: string;
  noStorage?: boolean;
  shareTitle?: string;
};

export type WordleGameProps<In extends Framework = 'react'> = GameProps &
  Listeners<WordleDetails, In> & {
    language?: LanguageTag;
    secret?: string;
    /** JSON. An object would be lost if it were rendered before the script had loaded. */
    clues?: string;
    start?: string;
    days?: string;
    daysOff?: string;
    noRepeat?: boolean;
    handIn?: boolean;
    past?: string;
    nextWord?: number | `${number}`;
    listId?: string;
    revision?: number | `${number}`;
    length?: number | `${number}`;
    hardMode?: boolean;
  };

export type QuadGameProps<In extends Framework = 'react'> = GameProps &
  Listeners<QuadDetails, In> & { language?: LanguageTag };

export type QuartilesGameProps<In extends Framework = 'react'> = GameProps &
  Listeners<QuartilesDetails, In>;
