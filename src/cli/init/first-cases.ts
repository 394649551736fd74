import type { Cases } from '../../engine/cases.ts';
import { briefValue } from '../../model/diff/values.ts';
import { fieldOf, inputType, OUTPUT, REFUSED, valueOfBytes, VERDICT } from '../../model/types.ts';
import type { Typing } from '../../model/types.ts';
import { formatCount, plural } from '../../model/words.ts';

const SHOWN = 3;
const LONGEST_VALUE = 120;

/** The first cases as they were read, and the first that must be refused. */
export function firstCases({ corpus, recordings }: Cases, typing: Typing): string[] {
  const [golden] = recordings;
  const { type } = fieldOf(OUTPUT, typing);
  const isRefused = (id: string): boolean => golden?.answers.get(id)?.fields[VERDICT] === REFUSED;
  const refused = corpus.ids.filter(isRefused);
  const others = corpus.ids.filter((id) => !isRefused(id)).slice(0, SHOWN);
  const shown = [...others, ...refused.slice(0, Math.max(1, SHOWN - others.length))];
  const counts = [
    plural(corpus.size, 'case'),
    refused.length > 0 && `${formatCount(refused.length)} to be refused`,
    golden?.missing?.size && `${formatCount(golden.missing.size)} without an expected output`,
  ];
  return [
    `Read ${counts.filter(Boolean).join(', ')}. The first:`,
    ...shown.flatMap((id) => {
      const input = valueOfBytes(inputType(typing), corpus.vector(corpus.rowOf(id)!).payload);
      const output = golden?.answers.get(id)?.fields[OUTPUT];
      const said = golden?.missing?.get(id) ?? (output && briefValue(type, output, LONGEST_VALUE));
      const expected = said ? `    output  ${said}` : [];
      return [
        `  ${id}`,
        `    input   ${briefValue(inputType(typing), input, LONGEST_VALUE)}`,
        isRefused(id) ? '    must be refused' : expected,
      ].flat();
    }),
  ];
}
