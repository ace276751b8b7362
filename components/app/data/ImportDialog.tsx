import type { FunctionComponent, VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { clearFormDrafts } from '../../../lib/models/form-draft.ts';
import type { Import } from '../../../lib/storage/backup/import.ts';
import type { Preview } from '../../../lib/storage/backup/preview.ts';
import { languageOf } from '../../../lib/words/languages/index.ts';
import type { LanguageTag } from '../../../lib/words/languages/tags.ts';
import { LanguageSelect } from '../../game-parts/LanguageSelect.tsx';
import { Switch } from '../../ui/controls.tsx';
import { Dialog, type DialogProps } from '../../ui/Dialog.tsx';
import { Report } from '../../ui/Report.tsx';
import { Segments } from '../../ui/Segments.tsx';
import { useMessages } from '../../ui/use-messages.ts';
import { useApp } from '../context.ts';
import type { ImportInputProps, OfferImport } from '../game-views.ts';
import { IMPORT_FORMS } from './ImportForm.tsx';
import { ImportPreview } from './ImportPreview.tsx';
import { FileInput, PasteInput } from './import-inputs.tsx';
import { useGameData, usePlayerData } from './use-data.ts';
import { useTask } from './use-task.tsx';

type ImportInput = FunctionComponent<ImportInputProps>;

type Props = DialogProps & {
  isForStreak?: boolean;
  /** The recent dailies of another device. */
  code?: string;
};

export function ImportDialog({ isForStreak, code, onClose }: Props): VNode | null {
  const t = useMessages('import');
  const { recordStore } = useApp();
  const playerData = usePlayerData();
  const games = useGameData();
  const loaded = games === 'loading' ? [] : games;
  const task = useTask();
  const [chosen, setWay] = useState<{ Input: ImportInput }>();
  const [arrivedIn, setArrivedIn] = useState<LanguageTag>();
  const [pending, setPending] = useState<{ found: Import; preview: Preview }>();

  const offer: OfferImport = (read) =>
    task.run(async () => {
      const found = await read();
      setPending({ found, preview: await playerData.preview(found, loaded) });
      return undefined;
    });

  useEffect(() => {
    if (code && games !== 'loading') offer(() => playerData.parse(code, games));
  }, [code, games]);
  if (games === 'loading') return null;

  const { TypedInput: Form, AfterForeign } = games.find(({ TypedInput }) => TypedInput) ?? {};
  const ways: (readonly [ImportInput, string])[] = [
    ...(Form ? [[Form, t.typeIn] as const] : []),
    [PasteInput, t.paste],
    [FileInput, t.file],
  ];
  const title = isForStreak ? t.streakTitle : t.title;
  const Input = chosen?.Input ?? (isForStreak && Form ? Form : code ? PasteInput : FileInput);

  const foreign = pending && 'foreign' in pending.found && pending.found.foreign;

  const confirm = (found: Import): Promise<void> =>
    task.run(async () => {
      await playerData.import(found, games);
      clearFormDrafts(recordStore, IMPORT_FORMS);
      setPending(undefined);
      if (isForStreak && 'foreign' in found) setArrivedIn(found.foreign.language);
      return t.imported;
    });

  function choose(way: ImportInput): void {
    task.clear();
    setWay({ Input: way });
  }

  if (arrivedIn && AfterForeign)
    return (
      <Dialog title={title} onClose={onClose}>
        <AfterForeign language={arrivedIn} />
      </Dialog>
    );
  return (
    <Dialog title={title} holdsWork onClose={onClose}>
      {/* Hidden and not removed, so that Back returns to what was typed. */}
      <div class="form import" hidden={!!pending || (!!code && task.message === t.imported)}>
        <Segments label={t.ways} options={ways} value={Input} onChange={choose} />
        <Input offer={offer} parse={(text) => playerData.parse(text, games)} />
      </div>
      {pending && (
        <ImportPreview
          preview={
            code && !chosen ? { ...pending.preview, description: t.aboutDailies } : pending.preview
          }
          onBack={() => setPending(undefined)}
          onConfirm={() => confirm(pending.found)}
        >
          {foreign && (
            <LanguageSelect
              name={t.countsFor}
              value={foreign.language}
              onChange={(tag) =>
                offer(() => ({ foreign: foreign.inLanguage(languageOf(tag).tag) }))
              }
            />
          )}
          {pending.preview.replacements.map(({ name, note, isChosen, choose }) => (
            <Switch
              key={note}
              name={name}
              note={note}
              isOn={isChosen}
              onChange={(isOn) => offer(() => ({ foreign: choose(isOn) }))}
            />
          ))}
        </ImportPreview>
      )}
      <Report text={task.message} isGood={!task.hasFailed}>
        {task.hasFailed && Form && Input !== Form && !pending && (
          <button type="button" class="link" onClick={() => choose(Form)}>
            {t.typeInstead}
          </button>
        )}
      </Report>
    </Dialog>
  );
}
