import type { VNode } from 'preact';
import type { Wordle } from '../../../lib/games/wordle/model/play.ts';
import { isUnderway } from '../../../lib/games/wordle/rules/game.ts';
import { ColourSettings } from '../../shared/ColourSettings.tsx';
import { Group, Line, Switch } from '../../shared/controls.tsx';
import type { GameSettings } from '../../shared/game-views.ts';
import { Segments } from '../../shared/Segments.tsx';
import { LENGTHS } from './lengths.ts';

const STRIPS = [
  ['alphabet', 'A–Z'],
  ['qwerty', 'QWERTY'],
  ['hidden', 'Hidden'],
] as const;

function HardModeSwitch({ wordle }: { wordle: Wordle }): VNode {
  const { hardMode } = wordle.settings;
  const isMidGame = isUnderway(wordle.game.value);
  const isOn = hardMode.current.value;
  const rule = 'Every clue must be used in later guesses.';
  const limit = isOn ? 'Starts with your next game.' : 'Can be switched on before the first guess.';
  return (
    <Switch
      name="Hard mode"
      note={isMidGame && !wordle.isHard.value ? limit : rule}
      isOn={isOn}
      isDisabled={isMidGame && !isOn}
      onChange={hardMode.set}
    />
  );
}

function RuleSettings({ wordle }: { wordle: Wordle }): VNode {
  const { length, realWordsOnly } = wordle.settings;
  const isInEffect = wordle.length.value === length.current.value;
  return (
    <Group title="Rules">
      {!wordle.options.length && (
        <Line
          name="Word length"
          note={isInEffect ? 'For Unlimited.' : 'From your next Unlimited game.'}
        >
          <Segments
            label="Word length"
            options={LENGTHS}
            value={length.current.value}
            onChange={length.set}
          />
        </Line>
      )}
      {!wordle.options.isAlwaysHard && <HardModeSwitch wordle={wordle} />}
      <Switch
        name="Real words only"
        note="Refuses a guess that is not in the dictionary."
        isOn={realWordsOnly.current.value}
        onChange={realWordsOnly.set}
      />
    </Group>
  );
}

function DisplaySettings({ wordle }: { wordle: Wordle }): VNode {
  const { strip, showTimer } = wordle.settings;
  return (
    <>
      <Line name="Letters">
        <Segments
          label="Letter strip"
          options={STRIPS}
          value={strip.current.value}
          onChange={strip.set}
        />
      </Line>
      <Switch name="Timer" isOn={showTimer.current.value} onChange={showTimer.set} />
    </>
  );
}

export const wordleSettings = (wordle: Wordle): GameSettings => ({
  Rules: () => <RuleSettings wordle={wordle} />,
  Display: () => <DisplaySettings wordle={wordle} />,
  Colours: ColourSettings,
});
