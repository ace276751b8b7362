import { expect, test } from 'vitest';
import { ENGLISH_KINDS } from '../../../lib/games/wordle/records/kinds.ts';
import { hasShellCode } from '../../../lib/sharing/shell-codes.ts';
import { backupInCode, recentDailiesCode } from '../../../lib/storage/backup/recent.ts';
import codes from '../../fixtures/codes-friends-1.json';
import { registry } from '../../support/registry.ts';

const daysIn = (code) => [
  ...ENGLISH_KINDS.results.readDays(JSON.parse(backupInCode(code)).records).keys(),
];

test('a long streak over a new year travels whole, even through mail, and nothing else goes with it', () => {
  const records = {
    'wordle-results.1.2026': 'AAA'.repeat(265) + 'sBB'.repeat(100),
    'wordle-results.1.2027': 'sBB'.repeat(3),
    'setting.1.theme': { value: 'dark', stamp: 1 },
  };
  const code = recentDailiesCode(registry, records, 368, 0);
  expect(daysIn(`> https://example.com/#${code.match(/.{1,50}/g).join('\n> ')}`)).toHaveLength(103);
  expect(backupInCode(code)).not.toContain('theme');
});

test('a code of version 1 opens whole, and one that is cut short says so', () => {
  expect(daysIn(codes.dailies)).toEqual([67, 68]);
  expect(() => backupInCode(codes.dailies.slice(0, -9))).toThrow('cut-short');
});

test.each(['https://c1.staticflickr.com/5/4.jpg', 'see c2.docx for the list'])(
  '%j is no code',
  (text) => {
    expect(hasShellCode('pupil', text)).toBe(false);
  },
);
