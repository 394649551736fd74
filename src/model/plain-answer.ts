// Programs and functions know nothing of fields: they give an output, or they refuse.
import { InputError } from './errors.ts';
import { NO_VALUE, OK, OUTPUT, REFUSED, VERDICT, type Layout } from './types.ts';
import { SKIPPED, type Answer } from './vector.ts';
import { shorten } from './words.ts';

const LONGEST_NOTE = 2000;

export function acceptance(layout: Layout, output: string, note = ''): Answer {
  return answer(layout, layout.accepts?.values[0] ?? OK, output, note);
}

/** With no field for the verdict, the output has to tell a refusal from an empty output. */
export function refusal(layout: Layout, note: string): Answer {
  const hasVerdict = layout.fields.includes(verdictField(layout));
  return answer(layout, REFUSED, hasVerdict ? NO_VALUE : REFUSED, note);
}

export function checkPlainFields(name: string, layout: Layout): void {
  const given = [verdictField(layout), OUTPUT];
  if (given.some((field) => layout.fields.includes(field))) return;
  throw new InputError(
    `${name} answers ${given.join(' and ')}, and this run has only ${layout.fields.join(', ')}`,
  );
}

/** A run whose only field is the output has that as its default `accepts`, and no verdict. */
export function verdictField({ accepts }: Pick<Layout, 'accepts'>): string {
  return accepts && accepts.field !== OUTPUT ? accepts.field : VERDICT;
}

function answer(layout: Layout, verdict: string, output: string, note: string): Answer {
  const valueOf = (field: string): string =>
    field === verdictField(layout) ? verdict : field === OUTPUT ? output : SKIPPED;
  return {
    fields: Object.fromEntries(layout.fields.map((field) => [field, valueOf(field)])),
    note: shorten(note.trim().replace(/\s+/g, ' '), LONGEST_NOTE),
  };
}
