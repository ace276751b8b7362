import { type Day, monthOf, yearOf } from '../../calendar/day.ts';
import { LinkError } from '../../sharing/code.ts';
import { pack, unpack } from '../../sharing/packed.ts';
import { fromShellCode, SHELL_CODES } from '../../sharing/shell-codes.ts';
import type { Registry } from '../registry.ts';
import type { Records } from '../store.ts';
import { makeBackup } from './backup.ts';

/** So many days' results are sent, which is all that a streak needs. */
export const RESULT_DAYS = 60;
/** So many days' boards go with them: the most of these that fits. */
const BOARD_DAYS = [7, 3, 1, 0];
/** Characters. A phone reads a QR code of this size from a laptop's screen. */
const LONGEST_CODE = 1500;
const MOST_BYTES = 200_000;

/** A reset keeps the dailies from its day on, so it also says which are recent. */
function recentIn(registry: Registry, records: Records, today: Day, boardDays: number): Records {
  const entries = registry.kinds.flatMap((kind) => {
    const rules = kind.playerData;
    if (!rules?.isSynced || !(rules.isByDay || rules.countsAs === 'result')) return [];
    const [since, groupOf] = rules.isByDay
      ? [today - boardDays + 1, monthOf]
      : [today - RESULT_DAYS + 1, yearOf];
    return [since, today].map(groupOf).flatMap((id) => {
      const value = kind.read(records, id);
      return value === undefined ? [] : kind.entry(rules.afterReset(value, since, id), id);
    });
  });
  return Object.assign({}, ...entries);
}

/** A small backup of the player's recent dailies, as a code. */
export function recentDailiesCode(
  registry: Registry,
  records: Records,
  today: Day,
  now: number,
): string {
  const codes = BOARD_DAYS.map(
    (days) =>
      `${SHELL_CODES.dailies}1.${pack(makeBackup(registry, recentIn(registry, records, today, days), now))}`,
  );
  return codes.find(({ length }) => length <= LONGEST_CODE) ?? codes.at(-1) ?? '';
}

/**
 * The text of the backup in such a code, even if mail has broken it over lines.
 *
 * @throws LinkError
 */
export function backupInCode(text: string): string {
  const [, version, payload = '', check = ''] =
    /^.(\d+)\.([\w-]*)(?:\.([0-9a-z]{0,7}))?/.exec(
      fromShellCode('dailies', text).replace(/\s/g, ''),
    ) ?? [];
  if (version !== '1') throw new LinkError(version ? 'newer' : 'not-a-code');
  const unpacked = unpack(payload, check, MOST_BYTES);
  if (typeof unpacked === 'string') throw new LinkError(unpacked);
  return unpacked.text;
}
