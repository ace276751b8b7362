import type { VNode } from 'preact';
import type { Import } from '../../../lib/backup/import.ts';
import type { Preview } from '../../../lib/backup/preview.ts';
import { countOf } from '../../../lib/messages/en/grammar.ts';
import { takeFocus } from '../../shared/refs.ts';
import { onSingleClick } from '../../shared/single-click.ts';
import { useHistory } from '../../shared/use-history.ts';

type Props = { found: Import; preview: Preview; onBack(): void; onConfirm(): void };

function Origin({ found }: { found: Import }): VNode {
  const history = useHistory();
  if ('foreign' in found) return <p>{found.foreign.describe(history)}</p>;
  return <p>A backup. It is merged with what you have, and removes nothing.</p>;
}

export function ImportPreview({ found, preview, onBack, onConfirm }: Props): VNode {
  const { changesAnything, savedBoards, settingsChanged } = preview;
  const figures = [...preview.figures, { name: 'Saved boards', ...savedBoards }].filter(
    ({ before, after }) => before !== after,
  );
  return (
    <section class="form import" aria-label="Preview" tabIndex={-1} ref={takeFocus}>
      {changesAnything ? (
        <Origin found={found} />
      ) : (
        <p>You already have all of this. Nothing would change.</p>
      )}
      {figures.length > 0 && (
        <table>
          <thead>
            <tr>
              <th scope="col">What changes</th>
              <th scope="col">Now</th>
              <th scope="col">After</th>
            </tr>
          </thead>
          <tbody>
            {figures.map(({ name, before, after }) => (
              <tr key={name}>
                <th scope="row">{name}</th>
                <td>{before.toLocaleString()}</td>
                <td>{after.toLocaleString()}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
      {changesAnything && figures.length === 0 && <p>Your totals and streaks stay as they are.</p>}
      {settingsChanged > 0 && <p>{countOf(settingsChanged, 'setting')} will change.</p>}
      <div class="sheet-buttons">
        <button type="button" class="button" onClick={onBack}>
          Back
        </button>
        <button
          type="button"
          class="button primary"
          disabled={!changesAnything}
          onClick={onSingleClick(onConfirm)}
        >
          Import
        </button>
      </div>
    </section>
  );
}
