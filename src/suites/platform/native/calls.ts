import { utf8 } from '../../../model/bytes.ts';
import { MEMBERS, resultKind, scriptOf, type Call, type Script } from '../ops/calls.ts';
import { limitRounds } from '../ops/limits.ts';
import { Refusal, Unsupported, type Args, type Operations } from '../ops/ops.ts';
import { SUBTLE_OPS, type SubtleOp } from '../ops/subtle.ts';
import { MOST_ROUNDS, needAesKey, needCurve, needHash } from './crypto.ts';
import { lack, nameOf, spell } from './errors.ts';
import { importRaw, probe, subtleOp } from './subtle.ts';

type Methods = Record<string, ((...args: unknown[]) => Promise<unknown>) | undefined>;

/**
 * Besides DataError and OperationError. A TypeError is Web IDL's, for a parameter out of range.
 * Node before 24 misspells InvalidAccessError, and these ops do not compare the names of errors.
 */
const REFUSALS = new Set([
  'SyntaxError',
  'InvalidAccessError',
  'InvalidAccessException',
  'TypeError',
]);
/** On P-256, 5 is the x of a point. */
const COMPRESSED_POINT = new Uint8Array(33).with(0, 2).with(-1, 5);
const MARGIN = 8;
const MOST_ARGON2_KIB = 1 << 20;

export const subtleCalls = Object.fromEntries(
  (Object.keys(SUBTLE_OPS) as SubtleOp[]).map((op) => [
    op,
    subtleOp(async (args: Args<SubtleOp>) => run(scriptOf(op, args))),
  ]),
) as Pick<Operations, SubtleOp>;

async function run(script: Script): Promise<ArrayBuffer | boolean> {
  for (const call of script.calls) await needFeatures(call);
  const results = new Map<symbol, unknown>();
  let last: unknown;
  for (const [result, method, ...args] of script.calls) {
    const buffers: Uint8Array[] = [];
    const pass = (value: unknown): unknown => {
      if (typeof value === 'symbol') return results.get(value);
      if (value instanceof Uint8Array) return viewOf(value, script.view, buffers);
      if (value?.constructor !== Object) return value;
      return Object.fromEntries(Object.entries(value).map(([name, it]) => [name, pass(it)]));
    };
    const pending = (crypto.subtle as unknown as Methods)[method]!(...args.map(pass));
    if (script.overwrite) for (const buffer of buffers) buffer.fill(0);
    last = await pending.catch((error: unknown) => classify(error, method, args[0]));
    results.set(result, last);
  }
  if (resultKind(script) !== 'object') return last as ArrayBuffer | boolean;
  return Uint8Array.from(utf8(JSON.stringify(last, MEMBERS))).buffer;
}

function viewOf(bytes: Uint8Array, view: Script['view'], buffers: Uint8Array[]): BufferSource {
  const margin = view === 'ArrayBuffer' ? 0 : MARGIN;
  const whole = new Uint8Array(bytes.length + 2 * margin).fill(0xee);
  whole.set(bytes, margin);
  buffers.push(whole);
  if (view === 'ArrayBuffer') return whole.buffer;
  if (view === 'Uint16Array') return new Uint16Array(whole.buffer, margin, bytes.length >> 1);
  if (view === 'DataView') return new DataView(whole.buffer, margin, bytes.length);
  return whole.subarray(margin, margin + bytes.length);
}

function classify(error: unknown, method: string, format: unknown): never {
  const name = nameOf(error) ?? '';
  // An engine from before this format refuses it, before it looks at the algorithm.
  if (REFUSALS.has(name) && format === 'raw-secret') throw lack('the format raw-secret', error);
  // A key that was imported shows that its algorithm is there.
  const isRefusal = REFUSALS.has(name) || (name === 'NotSupportedError' && method === 'exportKey');
  throw isRefusal ? new Refusal(spell(error)) : error;
}

/** So that a lack is never taken for a refusal, and a few bytes cannot ask for hours. */
async function needFeatures([, method, ...args]: Call): Promise<void> {
  if (!(method in crypto.subtle)) throw new Unsupported(`this platform lacks ${method}()`);
  const raw = method === 'importKey' && args[0] === 'raw' ? (args[1] as Uint8Array) : undefined;
  const algorithms = args.filter((it) => it?.constructor === Object) as Record<string, unknown>[];
  for (const { name, hash, namedCurve, length, iterations, memory, passes } of algorithms) {
    if (typeof hash === 'string') await needHash(hash);
    if (typeof namedCurve === 'string') await needCurve(namedCurve);
    if (typeof name === 'string' && /^AES-/i.test(name)) {
      await needAesKey(method === 'deriveKey' ? Number(length) / 8 : (raw?.length ?? 0));
    }
    if (namedCurve && (raw?.[0] === 2 || raw?.[0] === 3)) {
      const algorithm = { name: 'ECDH', namedCurve: 'P-256' };
      await probe('compressed points', () => importRaw(COMPRESSED_POINT, algorithm));
    }
    const bits = typeof args[2] === 'number' ? args[2] : 1024;
    limitRounds({ iterations: Number(iterations) || 0, bits }, MOST_ROUNDS);
    if (Number(memory) * Number(passes) > MOST_ARGON2_KIB) {
      throw new Unsupported("past this column's limit of 1 GiB for all passes of Argon2");
    }
  }
}
