import { BRAND } from '../../brand.ts';
import { shortened } from '../../messages/format.ts';
import type { Messages } from '../../messages/messages.ts';
import type { ImportProblem } from './import-error.ts';

const LONGEST_KEY = 40;

/** Why a file or pasted text cannot be imported. */
export function importProblemText(messages: Messages, problem: ImportProblem): string {
  const t = messages('importProblem');
  const { product } = BRAND;
  switch (problem.code) {
    case 'too-large':
      return t.tooLarge(problem);
    case 'empty':
      return t.empty;
    case 'cut-short':
      return t.cutShort;
    case 'not-json':
      return t.notJson(problem);
    case 'unknown-text':
      return t.unknownText;
    case 'unknown':
      return t.unknown;
    case 'newer-format':
      return t.newerFormat({ version: problem.version, product });
    case 'unknown-record':
      return t.unknownRecord({ key: shortened(problem.key, LONGEST_KEY), product });
    case 'no-version':
      return t.noVersion;
    case 'no-records':
      return t.noRecords;
    case 'impossible-record':
      return t.impossibleRecord({ key: shortened(problem.key, LONGEST_KEY) });
    case 'refused-by-game':
      return problem.message;
  }
}
