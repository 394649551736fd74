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
    const message = messageOf(error);
    const token = UNEXPECTED_TOKEN.exec(message)?.[0];
    const position = token ? tokenPosition(text) : /at position (\d+)/.exec(message)?.[1];
    const line =
      position === undefined ? undefined : text.slice(0, Number(position)).split('\n').length;
    throw new InputError(`not JSON: ${token ?? message}`, { file: path, line });
  }
}

const UNEXPECTED_TOKEN = /^Unexpected token '.+?'/s;

/** V8 gives no position for these, a trailing comma among them: find the first prefix that has one. */
function tokenPosition(text: string): number {
  let [sound, unsound] = [0, text.length];
  while (unsound - sound > 1) {
    const middle = (sound + unsound) >>> 1;
    if (hasUnexpectedToken(text.slice(0, middle))) unsound = middle;
    else sound = middle;
  }
  return sound;
}

function hasUnexpectedToken(text: string): boolean {
  try {
    JSON.parse(text);
    return false;
  } catch (error) {
    return UNEXPECTED_TOKEN.test(messageOf(error));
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
