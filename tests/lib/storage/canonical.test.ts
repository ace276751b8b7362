import fc from 'fast-check';
import { expect, test } from 'vitest';
import { canonical, isSame } from '../../../lib/storage/canonical.ts';

test('the text that names a sync key never changes', () => {
  const value = { b: [{ z: 1, a: undefined, B: null }], 10: 'x', 9: true, a: {} };
  expect(canonical(value)).toBe('{"9":true,"10":"x","a":{},"b":[{"B":null,"z":1}]}');
});

test('two values are the same exactly when their text is', () => {
  // Few keys and leaves, so that equal values do come up.
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 2 },
      fc.constantFrom(0, '0', null),
      fc.array(tie('value'), { maxLength: 2 }),
      fc.dictionary(fc.constantFrom('a', 'b', '0'), fc.option(tie('value'), { nil: undefined })),
    ),
  }));
  fc.assert(
    fc.property(value, value, (a, b) => {
      expect(isSame(a, b)).toBe(canonical(a) === canonical(b));
      expect(isSame(a, JSON.parse(canonical(a)))).toBe(true);
    }),
    { numRuns: 2000 },
  );
});
