import type { ImportProblem } from '../../backup/import-error.ts';
import { BRAND } from '../../brand.ts';
import { quoted } from './grammar.ts';

const newer = (sign: string): string =>
  `This backup comes from a newer version (${sign}). Update ${BRAND.product}, then import it again.`;

/** Why a file or pasted text cannot be imported. */
export const importProblemMessages = {
  catalogName: 'importProblem' as const,
  problem(problem: ImportProblem): string {
    switch (problem.code) {
      case 'too-large':
        return `This is over ${problem.megabytes} MB, the limit for an import.`;
      case 'empty':
        return 'There is nothing to import: it is empty.';
      case 'cut-short':
        return 'This is cut short: its end is missing. Save or copy it again.';
      case 'not-json':
        return `This looks like a backup or a saved record, but it is damaged (${problem.detail}).`;
      case 'unknown-text':
        return 'This is not a backup, and has none of the figures of a stats screen, such as Played and Current Streak.';
      case 'unknown':
        return 'This is not a backup, and holds no record from the New York Times or a react-wordle site.';
      case 'newer-format':
        return newer(`format ${problem.version}`);
      case 'unknown-record':
        return newer(`it holds ${quoted(problem.key, 40)}`);
      case 'no-version':
        return 'This backup is damaged: its version is missing or unreadable.';
      case 'no-records':
        return 'This backup is damaged: its records are missing or unreadable.';
      case 'impossible-record':
        return `This backup is damaged: ${quoted(problem.key, 40)} holds impossible numbers or values.`;
      case 'refused-by-game':
        return problem.message;
    }
  },
};
