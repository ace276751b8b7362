import type { VNode } from 'preact';
import { WORD_LENGTHS } from '../../lib/games/wordle/rules/game.ts';
import { CLASSIC } from '../../lib/guessing/palette.ts';
import { CONTROLS } from '../../lib/widget/options.ts';
import { clueProblemOf, controlsOf, type Design } from '../../lib/widget/snippet.ts';
import { Group, Line, Switch } from '../shared/controls.tsx';
import { GAMES } from '../shared/games.ts';
import { Segments } from '../shared/Segments.tsx';
import '../shared/form.css';

type Props = { design: Design; change(news: Partial<Design>): void };

const PUZZLES = {
  wordle: [
    ['ours', 'Built in'],
    ['secret', 'My word'],
    ['list', 'My list'],
  ],
  quartiles: [
    ['ours', 'Built in'],
    ['board', 'My five words'],
  ],
} as const;

const FREE = ['', 'Any'] as const;
const CHOICES = {
  mode: [FREE, ['daily', 'Daily'], ['unlimited', 'Unlimited']],
  length: [FREE, ...WORD_LENGTHS.map((length) => [`${length}`, `${length}`] as const)],
  theme: [FREE, ['light', 'Light'], ['dark', 'Dark']],
} as const;

const CONTROL_NAMES = {
  reveal: 'Reveal',
  hints: 'Hints',
  'new-game': 'New Game',
  settings: 'Settings',
  stats: 'Stats',
};

const COLOURS = {
  wordle: [
    ['--tile-bg-correct', 'Correct', CLASSIC.correct],
    ['--tile-bg-present', 'Present', CLASSIC.present],
    ['--tile-bg-absent', 'Absent', CLASSIC.absent],
  ],
  quartiles: [['--tilebreak-highlight', 'Tiles', '#2563d4']],
} as const;

function OwnWords({ design, change }: Props): VNode | null {
  const bound = (name: 'secret' | 'clue' | 'list' | 'board' | 'start'): object => ({
    value: design[name],
    spellcheck: false,
    onInput: (event: { currentTarget: { value: string } }) =>
      change({ [name]: event.currentTarget.value }),
  });
  if (design.puzzle === 'ours') return null;
  return (
    <div class="form own-words">
      {design.puzzle === 'secret' && (
        <>
          <label>
            A word of 4 to 8 letters. Your page’s source will not show it.
            <input {...bound('secret')} />
          </label>
          <label>
            A clue, if you like
            <input {...bound('clue')} />
            <span class="fault" aria-live="polite">
              {clueProblemOf(design)}
            </span>
          </label>
        </>
      )}
      {design.puzzle === 'list' && (
        <>
          <label>
            Words of one length, from 4 to 8 letters
            <textarea rows={4} {...bound('list')} />
          </label>
          <label>
            For a word a day, the date of the first
            <input type="date" {...bound('start')} />
          </label>
        </>
      )}
      {design.puzzle === 'board' && (
        <label>
          Five words of 8 to 16 letters, or a link from the game’s creator
          <textarea rows={3} {...bound('board')} />
        </label>
      )}
    </div>
  );
}

export function DesignForm({ design, change }: Props): VNode {
  const { game, puzzle, colours } = design;
  const controls = controlsOf(design);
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
            options={GAMES}
            value={game}
            onChange={(chosen) =>
              chosen !== game && change({ game: chosen, puzzle: 'ours', colours: {} })
            }
          />
        </Line>
        <Line name="Words">
          <Segments<Design['puzzle']>
            label="Words"
            options={PUZZLES[game]}
            value={puzzle}
            onChange={(chosen) => change({ puzzle: chosen })}
          />
        </Line>
        <OwnWords design={design} change={change} />
        {(puzzle === 'ours' || puzzle === 'list') && choice('mode', 'Opens in')}
        {game === 'wordle' && puzzle === 'ours' && choice('length', 'Length')}
        {game === 'wordle' && (
          <Switch
            name="Always hard mode"
            isOn={design.isHard}
            onChange={(isHard) => change({ isHard })}
          />
        )}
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
          {COLOURS[game].map(([property, name, usual]) => (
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
