import type { Files } from './program.ts';

/** The suite `echo` in `suite/`: v1 to v6, which `strong` passes, and `weak` but for `wrong`. */
export function scoredSuite(wrong: number[], weak = 'weak'): Files {
  const cases = [1, 2, 3, 4, 5, 6].map((n) => ({
    id: `v${n}`,
    group: n <= 2 ? 'low' : 'high',
    text: `${n}`,
  }));
  const manifest = {
    id: 'echo',
    types: { input: 'text', output: 'text' },
    vectors: [{ files: 'cases.json', id: 'id', group: 'group', input: 'text', output: 'text' }],
    implementations: [
      { name: weak, function: './weak.mjs' },
      { name: 'strong', function: './strong.mjs' },
    ],
  };
  return {
    'suite/suite.json': JSON.stringify(manifest),
    'suite/cases.json': JSON.stringify(cases),
    'suite/strong.mjs': 'export default (text) => text;',
    'suite/weak.mjs': `export default (text) => ([${wrong.join()}].includes(+text) ? '?' : text);`,
  };
}
