import type { ComponentChildren, VNode } from 'preact';
import type { Preview } from '../../../lib/storage/backup/preview.ts';
import { onSingleClick, takeFocus } from '../../ui/controls.tsx';
import { useLocale, useMessages } from '../../ui/use-messages.ts';

type Props = { preview: Preview; onBack(): void; onConfirm(): void; children: ComponentChildren };

export function ImportPreview({ preview, onBack, onConfirm, children }: Props): VNode {
  const t = useMessages('import');
  const locale = useLocale();
  const { changesAnything, savedBoards, links, settingsChanged, gamesLeftOut } = preview;
  const figures = [
    ...preview.figures,
    { name: t.savedBoards, ...savedBoards },
    { name: t.links, ...links },
    { name: t.groups, ...preview.groups },
  ].filter(({ before, after }) => before !== after);
  return (
    <section class="form import" aria-label={t.preview} tabIndex={-1} ref={takeFocus}>
      {changesAnything ? (
        <p>{preview.description ?? t.aboutBackup}</p>
      ) : (
        gamesLeftOut === 0 && <p>{t.nothingNew}</p>
      )}
      {children}
      {gamesLeftOut > 0 && <p>{t.gameLeftOut}</p>}
      {figures.length > 0 && (
        <table>
          <thead>
            <tr>
              <th scope="col">{t.figure}</th>
              <th scope="col">{t.before}</th>
              <th scope="col">{t.after}</th>
            </tr>
          </thead>
          <tbody>
            {figures.map(({ name, before, after }) => (
              <tr key={name}>
                <th scope="row">{name}</th>
                <td>{before.toLocaleString(locale)}</td>
                <td>{after.toLocaleString(locale)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
      {changesAnything && figures.length === 0 && <p>{t.sameTotals}</p>}
      {settingsChanged > 0 && <p>{t.settingsChange({ count: settingsChanged })}</p>}
      <div class="sheet-buttons">
        <button type="button" class="button" onClick={onBack}>
          {t.back}
        </button>
        <button
          type="button"
          class="button primary"
          disabled={!changesAnything}
          onClick={onSingleClick(onConfirm)}
        >
          {t.confirm}
        </button>
      </div>
    </section>
  );
}
