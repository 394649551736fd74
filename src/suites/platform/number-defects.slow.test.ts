import { test } from 'vitest';
import { expectCaught, patch } from './testing/plant.ts';

const formatting = (name, change) =>
  patch(
    Number.prototype,
    name,
    (real) =>
      function (...given) {
        return change((value, ...rest) => real.apply(value, rest), this.valueOf(), ...given);
      },
  );
const calling = (name, change) =>
  patch(
    globalThis,
    name,
    (real) => new Proxy(real, { apply: (_, __, given) => change(real, ...given) }),
  );
const parsing = (change) => patch(JSON, 'parse', (real) => (text) => change(real, text));

test.each([
  [
    'toFixed rounds a tie towards zero',
    formatting('toFixed', (real, x, digits) =>
      real(digits < 3 && Math.abs(x) < 1e6 && (x * 8) % 1 === 0 ? x * (1 - 2 ** -50) : x, digits),
    ),
  ],
  [
    'toFixed rounds after scaling',
    formatting('toFixed', (real, x, digits) =>
      real(
        digits === 2 && Math.abs(x) < 1e6
          ? (Math.sign(x) * Math.round(Math.abs(x) * 100)) / 100
          : x,
        digits,
      ),
    ),
  ],
  [
    'toFixed drops the sign of a small number',
    formatting('toFixed', (real, x, digits) => real(x, digits).replace(/^-(?=[0.]+$)/, '')),
  ],
  [
    'toPrecision stops at 21 digits',
    formatting('toPrecision', (real, x, digits) => real(x, digits > 21 ? 101 : digits)),
  ],
  [
    'toExponential pads its exponent',
    formatting('toExponential', (real, x, digits) => real(x, digits).replace(/(?<=e-)\d$/, '0$&')),
  ],
  [
    'toString writes 1e21 in full',
    formatting('toString', (real, x, radix) =>
      x === 1e21 ? `1${'0'.repeat(21)}` : real(x, radix),
    ),
  ],
  [
    'Number takes a sign before 0x',
    calling('Number', (real, text) =>
      `${text}`.startsWith('-0x') ? -real(text.slice(1)) : real(text),
    ),
  ],
  [
    'Number takes U+180E for a space',
    calling('Number', (real, text) =>
      real(typeof text === 'string' ? text.replace('\u180e', '') : text),
    ),
  ],
  ['parseFloat loses -0', calling('parseFloat', (real, text) => real(text) + 0)],
  [
    'parseInt reads a leading 0 as octal',
    calling('parseInt', (real, text, radix) => real(text, radix ?? (/^0\d/.test(text) ? 8 : 0))),
  ],
  [
    'BigInt reads through a double',
    calling('BigInt', (real, text) => real(/^\d+$/.test(text) ? Number(text) : text)),
  ],
])('%s', async (_, defect) => {
  await expectCaught(/^(number|bigint)\./, defect);
});

test.each([
  ['takes a byte-order mark', parsing((real, text) => real(text.replace(/^\ufeff/, '')))],
  ['takes a raw tab in a string', parsing((real, text) => real(text.replace('"\t', '"\\t')))],
  [
    'drops __proto__',
    parsing((real, text) => real(text, (key, value) => (key === '__proto__' ? undefined : value))),
  ],
  [
    'escapes U+2028',
    patch(JSON, 'stringify', (real) => (value) => real(value).replace('\u2028', '\\u2028')),
  ],
])('JSON %s', async (_, defect) => {
  await expectCaught(/^json\.(?!depth)/, defect);
});
