import type { VNode } from 'preact';
import type { Wordle } from '../../lib/games/wordle/model/play.ts';
import { useApp } from '../shared/context.ts';
import type { DialogProps } from '../shared/Dialog.tsx';
import { lazy } from '../shared/lazy.tsx';

const SHEETS = {
  stats: lazy(async () => (await import('../games/wordle/StatsDialog.tsx')).StatsDialog),
  archive: lazy(async () => (await import('../games/wordle/ArchiveDialog.tsx')).ArchiveDialog),
  help: lazy(async () => (await import('../games/wordle/HelpDialog.tsx')).HelpDialog),
  settings: lazy(async () => (await import('./settings/SettingsDialog.tsx')).SettingsDialog),
  about: lazy(async () => (await import('./AboutDialog.tsx')).AboutDialog),
};
const HelpSection = lazy(async () => (await import('../games/wordle/HelpSection.tsx')).HelpSection);
const ImportDialog = lazy(async () => (await import('./data/ImportDialog.tsx')).ImportDialog);
const LinkDialog = lazy(async () => (await import('../shared/LinkDialog.tsx')).LinkDialog);

export type SheetName = keyof typeof SHEETS;

type Props = DialogProps & { wordle: Wordle; sheet: SheetName | undefined; isHelpOpen: boolean };

/** What opens over or under the game. Even the list of it stays out of the first screen. */
export function Extras({ wordle, sheet, isHelpOpen, onClose }: Props): VNode {
  const { fragment } = useApp().host;
  const asked = fragment?.value;
  const Sheet = sheet && SHEETS[sheet];
  function dismiss(): void {
    if (fragment) fragment.value = '';
  }
  return (
    <>
      {isHelpOpen && <HelpSection />}
      {Sheet && <Sheet wordle={wordle} onClose={onClose} />}
      {asked === 'import' && <ImportDialog onClose={dismiss} />}
      {asked && asked !== 'import' && <LinkDialog key={asked} link={asked} onClose={dismiss} />}
    </>
  );
}
