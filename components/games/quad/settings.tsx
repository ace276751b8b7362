import type { VNode } from 'preact';
import type { Play } from '../../../lib/guessing/model/play.ts';
import { ColourSettings } from '../../shared/ColourSettings.tsx';
import { Group } from '../../shared/controls.tsx';
import type { GameSettings } from '../../shared/game-views.ts';
import type { Playing } from '../../shared/guessing/parts.ts';
import { DisplaySettings, RealWordsSwitch } from '../../shared/guessing/settings.tsx';
import { useMessages } from '../../shared/use-messages.ts';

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
