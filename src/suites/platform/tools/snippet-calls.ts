import { toHex } from '../../../model/bytes.ts';
import { MEMBERS, resultKind, scriptOf, type Script } from '../ops/calls.ts';
import type { Args } from '../ops/ops.ts';
import { SUBTLE_OPS, type SubtleOp } from '../ops/subtle.ts';

const PADDED = 'keep(hex("ee".repeat(8) + s + "ee".repeat(8))).buffer, 8';
const VIEWS: Record<Script['view'], string> = {
  Uint8Array: `new Uint8Array(${PADDED}, s.length / 2)`,
  DataView: `new DataView(${PADDED}, s.length / 2)`,
  Uint16Array: `new Uint16Array(${PADDED}, s.length >> 2)`,
  ArrayBuffer: 'keep(hex(s)).buffer',
};
const OVERWRITING = [
  'const inputs = [], keep = (bytes) => (inputs.push(bytes), bytes);',
  'const thenZero = (promise) => (inputs.splice(0).forEach((bytes) => bytes.fill(0)), promise);',
];

/** Only JSON's own quoting, so that a payload cannot add code to what a visitor pastes. */
function js(value: unknown): string {
  if (typeof value === 'symbol') return value.description!;
  if (value instanceof Uint8Array) return `input("${toHex(value)}")`;
  if (value?.constructor !== Object) return JSON.stringify(value) ?? 'undefined';
  const members = Object.entries(value).map(
    ([name, member]) => `${/^[a-z]\w*$/i.test(name) ? name : JSON.stringify(name)}: ${js(member)}`,
  );
  return `{ ${members.join(', ')} }`;
}

function linesOf(script: Script): string[] {
  const { calls, view, overwrite } = script;
  const input = overwrite ? VIEWS[view] : VIEWS[view].replace(/keep\((.*)\)\.buffer/, '$1.buffer');
  const results = {
    boolean: 'result;',
    bytes: 'new Uint8Array(result);',
    object: `JSON.stringify(result, "${MEMBERS.join(' ')}".split(" "));`,
  };
  return [
    ...(overwrite ? OVERWRITING : []),
    `const input = (s) => ${input};`,
    ...calls.map(([result, method, ...args]) => {
      const call = `crypto.subtle.${method}(${args.map(js).join(', ')})`;
      return `const ${js(result)} = await ${overwrite ? `thenZero(${call})` : call};`;
    }),
    results[resultKind(script)],
  ];
}

export const SUBTLE_LINES = Object.fromEntries(
  (Object.keys(SUBTLE_OPS) as SubtleOp[]).map((op) => [
    op,
    (args: Args<SubtleOp>) => linesOf(scriptOf(op, args)),
  ]),
) as { [Name in SubtleOp]: (args: Args<Name>) => string[] };
