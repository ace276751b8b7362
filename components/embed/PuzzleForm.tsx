import type { VNode } from 'preact';
import { useContext } from 'preact/hooks';
import { puzzleOf } from '../../lib/embed/design.ts';
import type { EmbeddableGame } from '../games/embed-forms.ts';
import { Group, Line } from '../ui/controls.tsx';
import { optionsOf, Segments } from '../ui/Segments.tsx';
import { MessagesContext } from '../ui/use-messages.ts';
import type { EmbedFieldProps, EmbedForm } from './embed-form.ts';

export type FormProps = EmbedFieldProps & { form: EmbedForm };

/** The game, its words and its mode. */
export function PuzzleForm({
  games,
  form,
  ...fieldProps
}: FormProps & { games: readonly EmbeddableGame[] }): VNode {
  const messages = useContext(MessagesContext);
  const t = messages('embedPage');
  const { design, change } = fieldProps;
  const modes = form.modes?.(design, messages) ?? [
    ['', t.choices.any],
    ...optionsOf(['daily', 'unlimited'], t.choices),
  ];
  return (
    <div class="puzzle">
      <Group title={t.puzzle}>
        <div class="choices">
          <Line name={t.game}>
            <Segments
              label={t.game}
              options={games.map((one) => [one.form.tag, one.name] as const)}
              value={form.tag}
              onChange={(tag) => change({ tag })}
            />
          </Line>
          {form.Language && <form.Language {...fieldProps} />}
          <Line name={t.words}>
            <Segments<string>
              label={t.words}
              options={[['ours', t.builtIn], ...form.ownPuzzles(messages)]}
              value={puzzleOf(design)}
              onChange={(puzzle) => change({ puzzles: { ...design.puzzles, [form.tag]: puzzle } })}
            />
          </Line>
          {!form.isSinglePuzzle(design) && (
            <Line name={t.mode}>
              <Segments<string>
                label={t.mode}
                options={modes}
                value={design.mode || (form.isDailyList?.(design) ? 'daily' : '')}
                onChange={(mode) => change({ mode })}
              />
            </Line>
          )}
        </div>
        {puzzleOf(design) !== 'ours' && (
          <div class="own-words">
            <form.OwnPuzzle key={design.id} {...fieldProps} />
          </div>
        )}
      </Group>
    </div>
  );
}
