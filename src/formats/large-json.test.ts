import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseInParts } from './large-json.ts';

test('JSON parsed in parts is what JSON.parse gives, wherever the text is cut', () => {
  const awkward = fc.constant(String.raw`{"__proto__":[["\\","\"]{",{"\\\"":[]}]]}`);
  fc.assert(
    fc.property(fc.oneof(fc.json(), awkward), fc.nat(3), fc.nat(6), (text, depth, size) => {
      const pieces = text.match(new RegExp(`.{1,${size + 1}}`, 'gs')).flatMap((it) => [it, '']);
      expect(JSON.stringify(parseInParts(pieces, depth))).toBe(JSON.stringify(JSON.parse(text)));
    }),
    { seed: 1, numRuns: 500 },
  );
});
