// Loading a large table: from its bytes to a corpus and the expected answers.
import { readCases } from '../../engine/cases.ts';
import { specOfManifest, type RunSpec } from '../../engine/spec.ts';
import { fromUtf8, toHex, utf8 } from '../../model/bytes.ts';
import type { Typing } from '../../model/types.ts';
import { race, report, reportCost, timed } from '../../testing/benchmark.ts';
import { filesInMemory } from '../files.ts';
import type { Source } from '../manifest.ts';

interface Shape extends Typing {
  source: Omit<Source, 'files'>;
  table: (count: number) => unknown;
}

const times = <Item>(count: number, make: (at: number) => Item): Item[] =>
  Array.from({ length: count }, (_, at) => make(at));

const SHAPES: Record<string, Shape> = {
  text: {
    types: { input: 'text', output: 'text' },
    source: { input: 'markdown', output: 'html', id: 'example', group: 'section' },
    table: (count) =>
      times(count, (at) => ({
        markdown: `- item *${at}*\n\n  and a second paragraph\n`,
        html: `<ul>\n<li>\n<p>item <em>${at}</em></p>\n<p>and a second paragraph</p>\n</li>\n</ul>\n`,
        example: at + 1,
        section: `Section ${at >> 8}`,
      })),
  },
  'nested hex': {
    source: {
      each: '$.groups[*].tests[*]',
      input: 'msg',
      output: 'tag',
      id: 'tcId',
      refuse: "@.result == 'invalid'",
    },
    table: (count) => ({
      groups: times(count / 100, (group) => ({
        tests: times(100, (at) => ({
          tcId: group * 100 + at,
          comment: '',
          flags: ['Pseudorandom'],
          msg: toHex(utf8(`message ${at} of group ${group}`)),
          tag: toHex(utf8(`${group}/${at}`.padEnd(32))),
          result: at % 10 === 0 ? 'invalid' : 'valid',
        })),
      })),
    }),
  },
};

function specOf({ source, types }: Shape, text: string): RunSpec {
  const vectors = [{ files: 'table.json', ...source }];
  const files = filesInMemory([{ path: 'table.json', bytes: utf8(text) }]);
  return specOfManifest({ id: 'large', types, vectors, implementations: [] }, files);
}

async function bytesKept(spec: RunSpec): Promise<number> {
  const used = (): number => {
    globalThis.gc!();
    globalThis.gc!();
    const { heapUsed, arrayBuffers } = process.memoryUsage();
    return heapUsed + arrayBuffers;
  };
  const before = used();
  const cases = await readCases(spec);
  const after = used();
  return cases.corpus.size > 0 ? after - before : NaN;
}

for (const [name, shape] of Object.entries(SHAPES)) {
  const text = JSON.stringify(shape.table(100_000));
  const [small, large] = [specOf(shape, JSON.stringify(shape.table(10_000))), specOf(shape, text)];
  const bytes = utf8(text);
  const time = await race({
    parse: timed(() => JSON.parse(fromUtf8(bytes))),
    large: timed(() => readCases(large)),
    // All ten are kept, so that both sides leave the garbage collector the same work.
    tenSmall: timed(() => Promise.all(times(10, () => readCases(small)))),
  });
  reportCost(
    `Loading 100,000 cases of ${name}, against JSON.parse of the same bytes`,
    time.large,
    time.parse,
    4,
  );
  const work = `Loading 100,000 cases of ${name}, against 10,000`;
  report(work, (10 * time.large) / time.tenSmall, '× the time', { atMost: 12 });
  report(work, (await bytesKept(large)) / (await bytesKept(small)), '× the memory', { atMost: 12 });
}
