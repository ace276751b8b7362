import type { VNode } from 'preact';
import type { Wordle } from '../../../lib/games/wordle/model/play.ts';
import { isUnderway } from '../../../lib/guessing/game.ts';
import type { Playing } from '../../guessing/parts.ts';
import { Switch } from '../../ui/controls.tsx';
import { useMessages } from '../../ui/use-messages.ts';

type Rule = {
  isOn: boolean;
  /** Every guess on the board has kept to the rule. */
  isKept: boolean | undefined;
  /** The rule's description, and the note for a game that goes on with the switch off. */
  notes: { usual: string; ending: string };
};

function RuleSwitch({
  play,
  name,
  rule,
  onChange,
}: Playing<Wordle> & { name: string; rule: Rule; onChange(isOn: boolean): void }): VNode {
  const t = useMessages('wordleSettings');
  const { isOn, isKept, notes } = rule;
  const isMidGame = isUnderway(play.game.value);
  const canApply = !isMidGame || isKept;
  const limit = isOn ? t.hardModeLater : t.hardModeTooLate;
  return (
    <Switch
      name={name}
      note={
        canApply ? (isMidGame && !isOn ? notes.ending : notes.usual) : `${notes.usual} ${limit}`
      }
      isOn={isOn}
      isDisabled={!canApply && !isOn}
      onChange={onChange}
    />
  );
}

/** Strict mode is a step above hard mode, so it is never on without it. */
export function DifficultySwitches({ play }: Playing<Wordle>): VNode {
  const t = useMessages('wordleSettings');
  const { hardMode, strictMode } = play.settings;
  const isHard = hardMode.current.value;
  const isStrict = isHard && strictMode.current.value;

  function change(isHardWanted: boolean, isStrictWanted: boolean): void {
    if (isHardWanted !== isHard) hardMode.set(isHardWanted);
    if (isStrictWanted !== strictMode.current.peek()) strictMode.set(isStrictWanted);
  }

  return (
    <>
      {!play.options.isAlwaysHard && (
        <RuleSwitch
          play={play}
          name={t.hardMode}
          rule={{
            isOn: isHard,
            isKept: play.game.value?.hard,
            notes: { usual: t.hardModeNote, ending: t.hardModeEnding },
          }}
          onChange={(isOn) => change(isOn, false)}
        />
      )}
      <RuleSwitch
        play={play}
        name={t.strictMode}
        rule={{
          isOn: isStrict,
          isKept: play.wasStrict.value,
          notes: {
            usual: t.strictModeNote,
            ending: isHard ? t.strictModeEnding : t.strictModeEndsNext,
          },
        }}
        onChange={(isOn) => change(isHard || isOn, isOn)}
      />
    </>
  );
}
