import type { VNode } from 'preact';
import { CONTROLS } from '../../lib/widget/options.ts';
import { controlsOf, type Design } from '../../lib/widget/snippet.ts';
import type { EmbeddableGame } from '../games/embed-forms.ts';
import { Group, Line, Switch } from '../shared/controls.tsx';
import type { EmbedFieldProps } from '../shared/embed-form.ts';
import { Segments } from '../shared/Segments.tsx';
import '../shared/form.css';

type Props = {
  games: readonly EmbeddableGame[];
  game: EmbeddableGame;
  design: Design;
  onChooseGame(game: EmbeddableGame): void;
  change(news: Partial<Design>): void;
};

const FREE = ['', 'Any'] as const;
const CHOICES = {
  mode: [FREE, ['daily', 'Daily'], ['unlimited', 'Unlimited']],
  theme: [FREE, ['light', 'Light'], ['dark', 'Dark']],
} as const;

const CONTROL_NAMES = {
  reveal: 'Reveal',
  hints: 'Hints',
  'new-game': 'New Game',
  settings: 'Settings',
  stats: 'Stats',
};

export function DesignForm({ games, game, design, onChooseGame, change }: Props): VNode {
  const { form } = game;
  const { puzzle, colours, fields } = design;
  const controls = controlsOf(form, design);
  const setField = (name: string, value: string): void =>
    change({ fields: { ...fields, [name]: value } });
  const fieldProps: EmbedFieldProps = {
    design,
    setField,
    bind: (name) => ({
      value: fields[name] ?? '',
      spellcheck: false,
      onInput: (event) => setField(name, event.currentTarget.value),
    }),
  };
  const choice = (key: keyof typeof CHOICES, name: string): VNode => (
    <Line name={name}>
      <Segments<string>
        label={name}
        options={CHOICES[key]}
        value={design[key]}
        onChange={(value) => change({ [key]: value })}
      />
    </Line>
  );

  return (
    <div class="design">
      <h2 class="spoken">Options</h2>
      <Group title="Puzzle">
        <Line name="Game">
          <Segments
            label="Game"
            options={games.map((one) => [one, one.name] as const)}
            value={game}
            onChange={(chosen) => chosen !== game && onChooseGame(chosen)}
          />
        </Line>
        <Line name="Words">
          <Segments<string>
            label="Words"
            options={[['ours', 'Built in'], ...form.ownPuzzles]}
            value={puzzle}
            onChange={(chosen) => change({ puzzle: chosen })}
          />
        </Line>
        {puzzle !== 'ours' && (
          <div class="form own-words">
            <form.OwnPuzzle {...fieldProps} />
          </div>
        )}
        {!form.isSinglePuzzle(design) && choice('mode', 'Opens in')}
        {form.Rules && <form.Rules {...fieldProps} />}
        <Switch
          name="Save progress"
          note="In the player’s own browser."
          isOn={design.isSaved}
          onChange={(isSaved) => change({ isSaved })}
        />
      </Group>
      <Group title="Look">
        {choice('theme', 'Theme')}
        <div class="setting swatches">
          {form.colours.map(([property, name, usual]) => (
            <label key={property}>
              <input
                type="color"
                value={colours[property] ?? usual}
                onInput={(event) =>
                  change({ colours: { ...colours, [property]: event.currentTarget.value } })
                }
              />
              {name}
            </label>
          ))}
          <button type="button" class="link" onClick={() => change({ colours: {} })}>
            Reset
          </button>
        </div>
      </Group>
      <Group title="Controls">
        {CONTROLS.map((control) => (
          <Switch
            key={control}
            name={CONTROL_NAMES[control]}
            isOn={controls.includes(control)}
            onChange={(isOn) =>
              change({
                controls: CONTROLS.filter((one) =>
                  one === control ? isOn : controls.includes(one),
                ),
              })
            }
          />
        ))}
      </Group>
    </div>
  );
}
