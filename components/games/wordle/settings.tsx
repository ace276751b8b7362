import type { VNode } from 'preact';
import type { Wordle } from '../../../lib/games/wordle/model/play.ts';
import { WORD_LENGTHS } from '../../../lib/games/wordle/rules/word-source.ts';
import type { GameSettings } from '../../app/game-views.ts';
import { ColourSettings } from '../../guessing/ColourSettings.tsx';
import { DisplaySettings, lengthOptions, RealWordsSwitch } from '../../guessing/settings.tsx';
import { Group, Line, Switch } from '../../ui/controls.tsx';
import { Segments } from '../../ui/Segments.tsx';
import { useMessages } from '../../ui/use-messages.ts';
import { DifficultySwitches } from './DifficultySwitches.tsx';

function EvasiveSwitch({ wordle }: { wordle: Wordle }): VNode {
  const { evasive: name } = useMessages('guessingBoard');
  const t = useMessages('evasive');
  const { evasive } = wordle.settings;

  function change(isOn: boolean): void {
    evasive.set(isOn);
    if (isOn) wordle.show('unlimited');
  }

  return <Switch name={name} note={t.note} isOn={evasive.current.value} onChange={change} />;
}

function RuleSettings({ wordle }: { wordle: Wordle }): VNode {
  const t = useMessages('wordleSettings');
  const { rules } = useMessages('guessingSettings');
  const { length } = wordle.settings;
  const isInEffect = wordle.length.value === length.current.value;
  const hasDictionary = wordle.hasDictionary.value;

  return (
    <Group title={rules}>
      {!wordle.options.length && wordle.language.listedLengths.length > 1 && (
        <Line name={t.length} note={isInEffect ? t.lengthNote : t.lengthLater}>
          <Segments
            label={t.length}
            options={lengthOptions(WORD_LENGTHS)}
            value={length.current.value}
            onChange={length.set}
          />
        </Line>
      )}
      <DifficultySwitches play={wordle} />
      {!wordle.options.isInWidget && <EvasiveSwitch wordle={wordle} />}
      {hasDictionary && <RealWordsSwitch play={wordle} />}
    </Group>
  );
}

export const wordleSettings = (shown: () => Wordle): GameSettings => ({
  Rules: () => <RuleSettings wordle={shown()} />,
  Display: () => <DisplaySettings play={shown()} />,
  Colours: ColourSettings,
});
