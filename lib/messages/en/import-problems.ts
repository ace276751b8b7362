import type { ImportProblem } from '../../backup/import-error.ts';
import { BRAND } from '../../brand.ts';
import { quoted } from './quoted.ts';

const newer = (sign: string): string =>
  `This backup comes from a newer version (${sign}). Update ${BRAND.product}, then import it again.`;

/** Why a file or pasted text cannot be imported. */
export const importProblemMessages = {
  problem(problem: ImportProblem): string {
    switch (problem.code) {
      case 'too-large':
        return `This is over ${problem.megabytes} MB, the limit for an import.`;
      case 'empty':
        return 'There is nothing to import: it is empty.';
      case 'cut-short':
        return 'This is cut short: its end is missing. Save or copy it again.';
      case 'not-json':
        return `This is not a backup or a Wordle record: it is not JSON${problem.detail ? ` (${problem.detail})` : ''}.`;
      case 'unknown':
        return 'This is JSON, but not a backup, a New York Times record or a react-wordle record.';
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
