import { type Day, monthOf, yearOf } from '../../calendar/day.ts';
import { LinkError } from '../../sharing/code.ts';
import { pack, unpack } from '../../sharing/packed.ts';
import { fromShellCode, SHELL_CODES, unwrapped } from '../../sharing/shell-codes.ts';
import type { Registry } from '../registry.ts';
import type { Records } from '../store.ts';
import { makeBackup } from './backup.ts';

/** How many days' results, and how many days' boards, are sent: the first of these that fits. */
const SPANS = [
  { results: 1100, boards: 7 },
  { results: 1100, boards: 1 },
  { results: 366, boards: 1 },
  { results: 120, boards: 1 },
  { results: 60, boards: 0 },
  { results: 14, boards: 0 },
];
/** Characters. A phone reads a QR code of this size from a laptop's screen. */
const LONGEST_CODE = 1500;
const MOST_BYTES = 200_000;

/** A reset keeps the dailies from its day on, so it also says which are recent. */
function recentIn(
  registry: Registry,
  records: Records,
  today: Day,
  span: (typeof SPANS)[number],
): Records {
  const entries = registry.kinds.flatMap((kind) => {
    const rules = kind.playerData;
    if (!rules?.isSynced || !(rules.isByDay || rules.countsAs === 'result')) return [];
    const since = today - (rules.isByDay ? span.boards : span.results) + 1;
    const [first, last] = [since, today].map(rules.isByDay ? monthOf : yearOf);
    return kind
      .readEach(records)
      .filter(([id]) => id >= String(first) && id <= String(last))
      .map(([id, value]) => kind.entry(rules.afterReset(value, since, id), id));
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
  const codes = SPANS.map(
    (span) =>
      `${SHELL_CODES.dailies}1.${pack(makeBackup(registry, recentIn(registry, records, today, span), now))}`,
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
    /^.(\d+)\.([\w-]*)(?:\.([0-9a-z]{0,7}))?/.exec(unwrapped(fromShellCode('dailies', text))) ?? [];
  if (version !== '1') throw new LinkError(version ? 'newer' : 'not-a-code');
  const unpacked = unpack(payload, check, MOST_BYTES);
  if (typeof unpacked === 'string') throw new LinkError(unpacked);
  return unpacked.text;
}
