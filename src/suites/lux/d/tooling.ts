import { utf8 } from '../../../model/bytes.ts';
import type { Random } from '../../../model/random.ts';
import { formatOffset } from '../../../model/words.ts';
import type { Op } from '../chain.ts';
import { reshuffle } from '../qzdf/tooling.ts';
import { type Argument, type ArgumentType, SEPARATOR, splitArguments } from './arguments.ts';

/** White space to Go, to JavaScript, to both, and to neither. */
const PADDING = [' ', '\t', '\v', '\u0085', '\u00a0', '\u2028', '\u3000', '\ufeff', '\u200b'];

/** Labels, the decoded view and mutants, for a function with these arguments. */
export function argumentTools(
  signature: Record<string, ArgumentType<unknown>>,
): Pick<Op, 'label' | 'describe' | 'mutate'> {
  const names = Object.keys(signature);
  const types = Object.values(signature);
  const namedArguments = (payload: Uint8Array): (Argument & { name: string })[] =>
    splitArguments(payload).map((argument, index) => ({
      ...argument,
      name: names[index] ?? 'surplus argument',
    }));
  return {
    label: (payload) =>
      namedArguments(payload)
        .flatMap(({ start, end, name }) => [
          { start, end, name },
          { start: end, end: Math.min(end + 1, payload.length), name: 'separator' },
        ])
        .filter(({ start, end }) => start < end),
    describe: (payload) => [
      {
        kind: 'table',
        title: 'Decoded',
        columns: ['Argument', 'Offset', 'Text'],
        rows: namedArguments(payload).map(({ name, start, text }) => [
          name,
          formatOffset(start),
          JSON.stringify(text),
        ]),
      },
    ],
    mutate(payload, random) {
      const texts = splitArguments(payload).map(({ text }) => text);
      return utf8(editArguments(texts, types, random).join(SEPARATOR));
    },
  };
}

function editArguments(texts: string[], types: ArgumentType<unknown>[], random: Random): string[] {
  if (random.oneIn(16)) return reshuffle(texts, '', random);
  const index = random.below(texts.length);
  const text = random.pick((types[index] ?? random.pick(types)).edges);
  if (!random.oneIn(4)) return texts.with(index, text);
  const padding = random.pick(PADDING);
  return texts.with(index, random.oneIn(2) ? padding + text : text + padding);
}
