import type { VNode } from 'preact';
import type { Wordle } from '../../../lib/games/wordle/model/play.ts';
import { WORD_LENGTHS } from '../../../lib/games/wordle/rules/lengths.ts';
import { isUnderway } from '../../../lib/guessing/game.ts';
import { guessingSettingsMessages } from '../../../lib/messages/en/guessing-settings.ts';
import { wordleSettingsMessages } from '../../../lib/messages/en/wordle/settings.ts';
import { ColourSettings } from '../../shared/ColourSettings.tsx';
import { Group, Line, Switch } from '../../shared/controls.tsx';
import type { GameSettings } from '../../shared/game-views.ts';
import { lengthOptions } from '../../shared/guessing/lengths.ts';
import { DisplaySettings, RealWordsSwitch } from '../../shared/guessing/settings.tsx';
import { Segments } from '../../shared/Segments.tsx';
import { useMessages } from '../../shared/use-messages.ts';

function HardModeSwitch({ wordle }: { wordle: Wordle }): VNode {
  const t = useMessages(wordleSettingsMessages);
  const { hardMode } = wordle.settings;
  const game = wordle.game.value;
  const isOn = hardMode.current.value;
  const isMidGame = isUnderway(game);
  // A game stays a hard one until a guess is made with the switch off.
  const canBeHard = !isMidGame || game?.hard;
  const rule = isMidGame && !isOn ? t.hardModeEnding : t.hardModeNote;
  const limit = isOn ? t.hardModeLater : t.hardModeTooLate;
  return (
    <Switch
      name={t.hardMode}
      note={canBeHard ? rule : limit}
      isOn={isOn}
      isDisabled={!canBeHard && !isOn}
      onChange={hardMode.set}
    />
  );
}

function RuleSettings({ wordle }: { wordle: Wordle }): VNode | null {
  const t = useMessages(wordleSettingsMessages);
  const { rules } = useMessages(guessingSettingsMessages);
  const { length } = wordle.settings;
  const isInEffect = wordle.length.value === length.current.value;
  const hasDictionary = wordle.hasDictionary.value;
  if (wordle.options.isAlwaysHard && !hasDictionary) return null;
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
      {!wordle.options.isAlwaysHard && <HardModeSwitch wordle={wordle} />}
      {hasDictionary && <RealWordsSwitch play={wordle} />}
    </Group>
  );
}

export const wordleSettings = (shown: () => Wordle): GameSettings => ({
  Rules: () => <RuleSettings wordle={shown()} />,
  Display: () => <DisplaySettings play={shown()} />,
  Colours: ColourSettings,
});
