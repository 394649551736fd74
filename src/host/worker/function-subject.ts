import { checkAnswer } from '../../model/check-answer.ts';
import { messageOf } from '../../model/errors.ts';
import { acceptance, refusal } from '../../model/plain-answer.ts';
import { fieldOf, inputType, NO_VALUE, OUTPUT } from '../../model/types.ts';
import { quote } from '../../model/words.ts';
import type { FunctionBundle } from '../function-script.ts';
import { argumentOf, valueOfReturned } from '../../model/js-values.ts';
import { describeThrown, threw, type Subject } from './subject.ts';

type Members = Record<string, unknown> | undefined;

const WANTED = { bytes: 'a Uint8Array', text: 'a string', token: 'a string', json: 'a JSON value' };
/** What the engine throws at broken code. Firefox's stack overflow is an InternalError. */
const CRASHES = ['ReferenceError', 'InternalError', 'EvalError'];
const EXHAUSTION = /call stack|stack overflow|out of memory|allocation failed/i;
const FAILED_LOAD = /^(?:ERR_)?MODULE_NOT_FOUND$|^ERR_DLOPEN_FAILED$/;
const MOST_CAUSES = 10;

export async function functionSubject({ load, member, layout }: FunctionBundle): Promise<Subject> {
  const call = exportOf((await load()) as Members, member);
  const [input, { type }] = [inputType(layout), fieldOf(OUTPUT, layout)];
  const hasOutput = layout.fields.includes(OUTPUT);
  return {
    input: ({ payload }) => {
      try {
        return argumentOf(input, payload);
      } catch {
        const wanted = input === 'json' ? 'JSON, or repeats a member' : 'UTF-8';
        throw new Error(
          `the input is not ${wanted}: only the type bytes can pass it to a function`,
        );
      }
    },
    call,
    returned: (value) => {
      try {
        const output = hasOutput ? valueOfReturned(type, value) : NO_VALUE;
        return checkAnswer(acceptance(layout, output), layout.fields);
      } catch (error) {
        const rule = `the output's type is ${type}, so it must return ${WANTED[type]}`;
        return {
          error: `returned the wrong type: ${messageOf(error)}; ${rule}`,
          cause: 'malformed',
        };
      }
    },
    threw: (thrown) =>
      isCrash(thrown)
        ? threw(thrown)
        : checkAnswer(refusal(layout, describeThrown(thrown)), layout.fields),
  };
}

/** Also where a library has caught the crash, and thrown it again as a `cause`. */
function isCrash(thrown: unknown, depth = 0): boolean {
  if (typeof thrown !== 'object' || thrown === null || depth > MOST_CAUSES) return false;
  const { name, message, code, cause } = thrown as Error & { code?: unknown };
  return (
    CRASHES.includes(name) ||
    (name === 'RangeError' && EXHAUSTION.test(message)) ||
    (typeof code === 'string' && FAILED_LOAD.test(code)) ||
    [WebAssembly.RuntimeError, WebAssembly.LinkError].some((kind) => thrown instanceof kind) ||
    isCrash(cause, depth + 1)
  );
}

/** Bound to the object that holds it. The exports of CommonJS are members of `default`. */
function exportOf(namespace: Members, member = 'default'): (input: unknown) => unknown {
  const steps = member.split('.');
  const name = steps.pop()!;
  const inner = namespace?.default as Members;
  const found = [inner, inner?.default as Members, namespace].flatMap((root) => {
    const owner = steps.reduce((object, step) => object?.[step] as Members, root);
    const value = owner?.[name];
    return typeof value === 'function' ? [{ root, owner, value }] : [];
  });
  const exported = found.find(({ root }) => root === namespace)?.value;
  const { owner, value } = found.find((it) => it.value === (exported ?? it.value)) ?? {};
  if (!value) {
    const names = new Set([namespace, inner].flatMap((it) => Object.keys(Object(it) as object)));
    const known = [...names].slice(0, 20).join(', ') || 'nothing';
    throw new Error(`it exports no function ${quote(member)}: it exports ${known}`);
  }
  // Calling a class always throws, which would pass for a refusal of every input.
  if (/^class[\s{]/.test(Function.prototype.toString.call(value)))
    throw new Error(`${quote(member)} is a class: name a function`);
  return (input) => Reflect.apply(value, owner, [input]) as unknown;
}
