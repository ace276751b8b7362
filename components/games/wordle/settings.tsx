import type { VNode } from 'preact';
import type { Wordle } from '../../../lib/games/wordle/model/play.ts';
import { isUnderway, WORD_LENGTHS } from '../../../lib/games/wordle/rules/game.ts';
import { layoutNameOf } from '../../../lib/languages/index.ts';
import { wordleSettingsMessages } from '../../../lib/messages/en/wordle/settings.ts';
import { ColourSettings } from '../../shared/ColourSettings.tsx';
import { Group, Line, Switch } from '../../shared/controls.tsx';
import type { GameSettings } from '../../shared/game-views.ts';
import { optionsOf, Segments } from '../../shared/Segments.tsx';
import { useMessages } from '../../shared/use-messages.ts';
import { lengthOptions } from './lengths.ts';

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
  const { length, realWordsOnly } = wordle.settings;
  const isInEffect = wordle.length.value === length.current.value;
  const hasDictionary = wordle.hasDictionary.value;
  if (wordle.options.isAlwaysHard && !hasDictionary) return null;
  return (
    <Group title={t.rules}>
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
      {hasDictionary && (
        <Switch
          name={t.realWords}
          note={t.realWordsNote}
          isOn={realWordsOnly.current.value}
          onChange={realWordsOnly.set}
        />
      )}
    </Group>
  );
}

function DisplaySettings({ wordle }: { wordle: Wordle }): VNode {
  const t = useMessages(wordleSettingsMessages);
  const { strip, showTimer } = wordle.settings;
  // On a touch screen the strip is the only keyboard, and is always shown.
  const canHide = !matchMedia('(pointer: coarse)').matches;
  const shown = strip.current.value === 'hidden' && !canHide ? 'alphabet' : strip.current.value;
  return (
    <>
      <Line name={t.strip}>
        <Segments
          label={t.stripLabel}
          options={optionsOf(canHide ? ['alphabet', 'qwerty', 'hidden'] : ['alphabet', 'qwerty'], {
            ...t.strips,
            qwerty: layoutNameOf(wordle.language),
          })}
          value={shown}
          onChange={strip.set}
        />
      </Line>
      <Switch name={t.timer} isOn={showTimer.current.value} onChange={showTimer.set} />
    </>
  );
}

export const wordleSettings = (shown: () => Wordle): GameSettings => ({
  Rules: () => <RuleSettings wordle={shown()} />,
  Display: () => <DisplaySettings wordle={shown()} />,
  Colours: ColourSettings,
});
