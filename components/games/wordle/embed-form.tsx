import type { VNode } from 'preact';
import { WORD_LENGTHS } from '../../../lib/games/wordle/rules/game.ts';
import { clueProblemOf, wordleSnippet } from '../../../lib/games/wordle/rules/snippet.ts';
import { CLASSIC } from '../../../lib/guessing/palette.ts';
import { typedWordMessages } from '../../../lib/messages/en/typed-words.ts';
import { Line, Switch } from '../../shared/controls.tsx';
import type { EmbedFieldProps, EmbedForm } from '../../shared/embed-form.ts';
import { Segments } from '../../shared/Segments.tsx';

const LENGTH_OPTIONS = [
  ['', 'Any'],
  ...WORD_LENGTHS.map((length) => [`${length}`, `${length}`] as const),
] as const;

function OwnWordFields({ design, bind }: EmbedFieldProps): VNode {
  const clueProblem = clueProblemOf(design);
  const { captionProblem } = typedWordMessages;
  if (design.puzzle === 'secret') {
    return (
      <>
        <label>
          A word of 4 to 8 letters. Your page’s source will not show it.
          <input {...bind('secret')} />
        </label>
        <label>
          A clue, if you like
          <input {...bind('clue')} />
          <span class="fault" aria-live="polite">
            {clueProblem && captionProblem(clueProblem)}
          </span>
        </label>
      </>
    );
  }
  return (
    <>
      <label>
        Words of one length, from 4 to 8 letters
        <textarea rows={4} {...bind('list')} />
      </label>
      <label>
        For a word a day, the date of the first
        <input type="date" {...bind('start')} />
      </label>
    </>
  );
}

function RuleFields({ design: { puzzle, fields }, setField }: EmbedFieldProps): VNode {
  return (
    <>
      {puzzle === 'ours' && (
        <Line name="Length">
          <Segments<string>
            label="Length"
            options={LENGTH_OPTIONS}
            value={fields.length}
            onChange={(length) => setField('length', length)}
          />
        </Line>
      )}
      <Switch
        name="Always hard mode"
        isOn={!!fields.hardMode}
        onChange={(isOn) => setField('hardMode', isOn ? 'on' : '')}
      />
    </>
  );
}

export const embedForm: EmbedForm = {
  ...wordleSnippet,
  ownPuzzles: [
    ['secret', 'My word'],
    ['list', 'My list'],
  ],
  firstFields: { secret: 'orbit', list: 'comet orbit lunar solar pluto venus', length: '' },
  colours: [
    ['--tile-bg-correct', 'Correct', CLASSIC.correct],
    ['--tile-bg-present', 'Present', CLASSIC.present],
    ['--tile-bg-absent', 'Absent', CLASSIC.absent],
  ],
  OwnPuzzle: OwnWordFields,
  Rules: RuleFields,
};
