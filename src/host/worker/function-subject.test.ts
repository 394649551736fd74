import { expect, test } from 'vitest';
import { functionSubject } from './function-subject.ts';

async function answer(call, input = '', type = 'text', fields = ['verdict', 'output']) {
  const layout = { fields, types: { input: type, output: type } };
  const subject = await functionSubject({ load: () => Promise.resolve({ default: call }), layout });
  const argument = subject.input({ payload: Buffer.from(input) });
  const checked = await Promise.resolve(argument)
    .then(subject.call)
    .then(subject.returned, subject.threw);
  return checked.values?.join(' ') ?? checked.cause;
}

const throwing = (thrown) => () => {
  throw thrown;
};
const overflow = () => 1 + overflow();

test('text is never a keyword, and keeps its byte-order mark', async () => {
  for (const text of ['SKIPPED', 'ANY', '-', '', '\ufeffa'])
    expect(await answer((it) => it, text)).toBe(`OK ${JSON.stringify(text)}`);
});

test('integers that a double would change travel as BigInt, both ways', async () => {
  const integers =
    '[1,9007199254740992,9007199254740993,-18446744073709551616,1152921504606847000]';
  expect(await answer((it) => it, integers, 'json')).toBe(`OK ${integers}`);
  expect(await answer((it) => it.map((item) => (typeof item)[0]).join(''), integers, 'json')).toBe(
    'OK "nnbbb"',
  );
  expect(await answer((it) => it, '{"__proto__":1.0}', 'json')).toBe('OK {"__proto__":1}');
});

test.each([new Error('no'), new TypeError('no'), new RangeError('too large'), 'no', null])(
  'throwing %s is a refusal',
  async (thrown) => {
    expect(await answer(throwing(thrown))).toBe('REFUSED -');
    expect(await answer(throwing(thrown), '', 'bytes', ['output'])).toBe('REFUSED');
  },
);

test.each([
  ['a stack overflow', overflow],
  [
    "Firefox's",
    throwing(Object.assign(new Error('too much recursion'), { name: 'InternalError' })),
  ],
  ['a ReferenceError', throwing(new ReferenceError('x is not defined'))],
  ['a wrapped one', throwing(new Error('no', { cause: new ReferenceError('x') }))],
  ['a trap', throwing(new WebAssembly.RuntimeError('unreachable'))],
])('%s is a crash', async (_, call) => {
  expect(await answer(call)).toBe('crash');
});

test.each([
  ['text', 1],
  ['text', undefined],
  ['bytes', 'a'],
  ['bytes', [1]],
  ['json', undefined],
  ['json', [NaN]],
  ['json', { a: new Map() }],
])('%s cannot be %j', async (type, value) => {
  expect(await answer(() => value, '1', type)).toBe('malformed');
});

test('where no output is compared, anything may be returned', async () => {
  expect(await answer(() => new Map(), '', 'text', ['verdict'])).toBe('OK');
});

test('an input that is not of its type is not changed to fit', async () => {
  await expect(answer(String, Buffer.of(0xff))).rejects.toThrow('not UTF-8');
});
