import fc from 'fast-check';
import { expect, test } from 'vitest';
import { knowledgeOf } from '../../../lib/guessing/knowledge.ts';
import { knownSoFarText } from '../../../lib/guessing/wording.ts';
import { inEnglish } from '../../../lib/messages/messages.ts';
import { rowsAgainst } from '../../support/games.ts';

test.each([
  ['crane', [], 'Nothing is known yet.'],
  ['dolly', ['buddy'], 'Y is fifth; has D, not third or fourth; no B, U.'],
  ['geese', ['sheep'], 'E is third; has another E, not fourth; has S, not first; no H, P.'],
  ['crane', ['eerie'], 'E is fifth; has R, not third; no other E; no I.'],
])('against %s, %j is read as “%s”', (secret, guesses, text) => {
  expect(knownSoFarText(inEnglish, [rowsAgainst(secret, ...guesses)])).toBe(text);
});

test('all that is read out is true of the secret', () => {
  const word = fc.stringMatching(/^[a-d]{5}$/);
  fc.assert(
    fc.property(word, fc.array(word, { maxLength: 4 }), (secret, guesses) => {
      const { placed, unplaced, exhausted, absent } = knowledgeOf(rowsAgainst(secret, ...guesses));
      const open = [...secret].filter((_, at) => placed.every(({ place }) => place !== at));
      for (const { letter, place } of placed) expect(secret[place]).toBe(letter);
      for (const { letter, notAt } of unplaced) {
        expect(open).toContain(letter);
        for (const place of notAt) expect(secret[place]).not.toBe(letter);
      }
      for (const letter of exhausted) expect(open).not.toContain(letter);
      for (const letter of absent) expect(secret).not.toContain(letter);
    }),
  );
});
