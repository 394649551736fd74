export interface Place {
  file: string;
  line?: number;
}

/** Input that cannot be used. Its message is complete, so it is shown without a stack trace. */
export class InputError extends Error {
  override name = 'InputError';

  constructor(cause: string, place?: Place) {
    super(place ? `${formatPlace(place)}: ${cause}` : cause);
  }
}

export function formatPlace({ file, line }: Place): string {
  return line === undefined ? file : `${file}:${line}`;
}

/** Anything can be thrown, including objects that refuse to become strings. */
export function messageOf(thrown: unknown): string {
  try {
    return thrown instanceof Error ? thrown.message : String(thrown);
  } catch {
    return 'an unprintable value';
  }
}
