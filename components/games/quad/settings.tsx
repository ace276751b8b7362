import type { VNode } from 'preact';
import type { Play } from '../../../lib/guessing/model/play.ts';
import type { GameSettings } from '../../app/game-views.ts';
import { ColourSettings } from '../../guessing/ColourSettings.tsx';
import type { Playing } from '../../guessing/parts.ts';
import { DisplaySettings, RealWordsSwitch } from '../../guessing/settings.tsx';
import { Group } from '../../ui/controls.tsx';
import { useMessages } from '../../ui/use-messages.ts';

function RuleSettings({ play }: Playing): VNode {
  return (
    <Group title={useMessages('guessingSettings').rules}>
      <RealWordsSwitch play={play} />
    </Group>
  );
}

export const quadSettings = (shown: () => Play): GameSettings => ({
  Rules: () => <RuleSettings play={shown()} />,
  Display: () => <DisplaySettings play={shown()} />,
  Colours: ColourSettings,
});
