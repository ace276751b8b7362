import type { VNode } from 'preact';
import { WORD_LENGTHS } from '../../../lib/games/wordle/rules/game.ts';
import { clueProblemOf, wordleSnippet } from '../../../lib/games/wordle/rules/snippet.ts';
import { EVALUATIONS } from '../../../lib/guessing/evaluations.ts';
import { CLASSIC } from '../../../lib/guessing/palette.ts';
import { colourMessages } from '../../../lib/messages/en/colours.ts';
import { typedWordMessages } from '../../../lib/messages/en/typed-words.ts';
import { wordleEmbedMessages } from '../../../lib/messages/en/wordle/embed.ts';
import { Line, Switch } from '../../shared/controls.tsx';
import type { EmbedFieldProps, EmbedForm } from '../../shared/embed-form.ts';
import { optionsOf, Segments } from '../../shared/Segments.tsx';
import { useMessages } from '../../shared/use-messages.ts';

function OwnWordFields({ design, bind }: EmbedFieldProps): VNode {
  const t = useMessages(wordleEmbedMessages);
  const clueProblem = clueProblemOf(design);
  const { captionProblem } = useMessages(typedWordMessages);
  if (design.puzzle === 'secret') {
    return (
      <>
        <label>
          {t.secret}
          <input {...bind('secret')} />
        </label>
        <label>
          {t.clue}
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
        {t.list}
        <textarea rows={4} {...bind('list')} />
      </label>
      <label>
        {t.start}
        <input type="date" {...bind('start')} />
      </label>
    </>
  );
}

function RuleFields({ design: { puzzle, fields }, setField }: EmbedFieldProps): VNode {
  const t = useMessages(wordleEmbedMessages);
  return (
    <>
      {puzzle === 'ours' && (
        <Line name={t.length}>
          <Segments<string>
            label={t.length}
            options={[
              ['', t.anyLength],
              ...WORD_LENGTHS.map((one) => [`${one}`, `${one}`] as const),
            ]}
            value={fields.length}
            onChange={(length) => setField('length', length)}
          />
        </Line>
      )}
      <Switch
        name={t.hardMode}
        isOn={!!fields.hardMode}
        onChange={(isOn) => setField('hardMode', isOn ? 'on' : '')}
      />
    </>
  );
}

export const embedForm: EmbedForm = {
  ...wordleSnippet,
  ownPuzzles: (messages) => optionsOf(['secret', 'list'], messages(wordleEmbedMessages).puzzles),
  firstFields: { secret: 'orbit', list: 'comet orbit lunar solar pluto venus', length: '' },
  colours: (messages) =>
    EVALUATIONS.map((state) => [
      `--tile-bg-${state}`,
      messages(colourMessages).states[state],
      CLASSIC[state],
    ]),
  OwnPuzzle: OwnWordFields,
  Rules: RuleFields,
};
