import { en } from 'zod/locales';
import type { core, ZodMiniType } from 'zod/mini';
import { decodeTextFile } from './bytes.ts';
import { InputError, messageOf } from './errors.ts';
import type { InputFile } from './tools.ts';

export function parseJsonFile({ path, bytes }: InputFile): unknown {
  const text = decodeTextFile(bytes);
  try {
    return JSON.parse(text);
  } catch (error) {
    const position = /at position (\d+)/.exec(messageOf(error))?.[1];
    const line = position && text.slice(0, Number(position)).split('\n').length;
    throw new InputError(`not JSON: ${messageOf(error)}`, { file: path, line: line || undefined });
  }
}

/** Refuses with the path and the cause of each mistake, as in `implementations[1].name: …`. */
export function validate<Value>(schema: ZodMiniType<Value>, value: unknown, file: string): Value {
  const mostShown = 5;
  const result = schema.safeParse(value, { error: explain, jitless: true });
  if (result.success) return result.data;
  const causes = result.error.issues.slice(0, mostShown).map(({ path, message }) => {
    const steps = path.map((step) => (typeof step === 'number' ? `[${step}]` : `.${String(step)}`));
    return path.length > 0 ? `${steps.join('').replace(/^\./, '')}: ${message}` : message;
  });
  throw new InputError(causes.join(`\n${file}: `), { file });
}

const explain: core.$ZodErrorMap = (issue) =>
  issue.code === 'invalid_type' && issue.input === undefined
    ? 'is required'
    : en().localeError(issue);
