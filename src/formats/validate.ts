import { printParseErrorCode, visit, type JSONVisitor } from 'jsonc-parser';
import { en } from 'zod/locales';
import type { core, ZodMiniType } from 'zod/mini';
import { decodeTextFile } from '../model/bytes.ts';
import { InputError, messageOf } from '../model/errors.ts';
import type { InputFile } from '../model/tools.ts';
import { quote } from '../model/words.ts';

export function parseJsonFile({ path, bytes }: InputFile): unknown {
  const text = decodeTextFile(bytes);
  try {
    return JSON.parse(text);
  } catch (error) {
    // Engines do not always say where, so a slower parser looks for the place.
    const onError: JSONVisitor['onError'] = (code, offset, length, line) => {
      const cause = printParseErrorCode(code)
        .replace(/\B[A-Z]/g, ' $&')
        .toLowerCase();
      const where = length > 0 ? quote(text.slice(offset, offset + length)) : 'the end';
      throw new InputError(`not JSON: ${cause} at ${where}`, { file: path, line: line + 1 });
    };
    visit(text, { onError }, { disallowComments: true });
    throw new InputError(`not JSON: ${messageOf(error)}`, { file: path });
  }
}

/** `JSON.parse` keeps the last of two members, and drops the first in silence. */
export function refuseRepeatedMembers({ path, bytes }: InputFile): void {
  const open: Set<string>[] = [];
  visit(decodeTextFile(bytes), {
    onObjectBegin: () => void open.push(new Set()),
    onObjectEnd: () => void open.pop(),
    onObjectProperty: (name, _offset, _length, line) => {
      const place = { file: path, line: line + 1 };
      if (open.at(-1)!.has(name))
        throw new InputError(`the member ${quote(name)} is repeated`, place);
      open.at(-1)!.add(name);
    },
  });
}

/** Refuses with the path and the cause of each mistake, as in `implementations[1].name: …`. */
export function validate<Value>(schema: ZodMiniType<Value>, value: unknown, file: string): Value {
  const mostShown = 5;
  const result = schema.safeParse(value, { error: explain, jitless: true });
  if (result.success) return result.data;
  const causes = result.error.issues
    .flatMap(withinUnion)
    .slice(0, mostShown)
    .map(({ path, message }) => {
      const steps = path.map((step) =>
        typeof step === 'number' ? `[${step}]` : `.${String(step)}`,
      );
      return path.length > 0 ? `${steps.join('').replace(/^\./, '')}: ${message}` : message;
    });
  throw new InputError(causes.join(`\n${file}: `), { file });
}

/** Where just one choice of a union is of the value's kind, its mistakes say more than the union's. */
function withinUnion(issue: core.$ZodIssue): core.$ZodIssue[] {
  if (issue.code !== 'invalid_union') return [issue];
  const [choice, rival] = issue.errors.filter(
    (issues) => !issues.some(({ code, path }) => code === 'invalid_type' && path.length === 0),
  );
  if (!choice || rival) return [issue];
  return choice.flatMap(withinUnion).map((it) => ({ ...it, path: [...issue.path, ...it.path] }));
}

const explain: core.$ZodErrorMap = (issue) =>
  issue.code === 'invalid_type' && issue.input === undefined
    ? 'is required'
    : en().localeError(issue);
