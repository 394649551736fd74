import type { Manifest } from '../../formats/manifest.ts';
import { buildPage } from '../../testing/built-page.ts';
import { lengthModule, lengthSuite } from '../../testing/length-suite.ts';
import { Sandbox, type Files } from '../../testing/program.ts';

export const SIZE = 80;

/** For `expect.poll`. Only a failing test waits this long. */
export const PATIENCE = { timeout: 30_000 };

/** Two live columns, `js` and `other`, and a recording. `prelude` gives `other` its faults. */
export function lengthPage(
  prelude = '',
  manifest: Partial<Manifest> = {},
  flags: string[] = [],
): Promise<string> {
  const implementations = [
    { name: 'js', module: 'js.mjs' },
    { name: 'other', module: 'other.mjs' },
    { name: 'spec', recording: 'expected.tsv' },
  ];
  const files = {
    'other.mjs': lengthModule(prelude),
    'exceptions.tsv': 'X\tother\tv9\tlength\t10\tIt counts one too many.\n',
  };
  const suite = lengthSuite(SIZE, { implementations, ...manifest }, files);
  return buildPage(['suite', '--hosted', ...flags], suite);
}

/** `v7` and `v40` fail, `v9` is known and `v12` is an error. The rest pass. */
export function mixedPage(): Promise<string> {
  const faults = `if (length === 12) throw new Error('no twelves');
    if ([7, 9, 40].includes(length)) length++;`;
  return lengthPage(faults, { exceptions: 'exceptions.tsv' });
}

/** The statuses of `mixedPage`, other than passes. */
export const MIXED = { v7: 'fail', v9: 'known', v12: 'error', v40: 'fail' };

let board: Promise<string> | undefined;

/**
 * A scoreboard with a history, on which `other` fails every third vector. In a worker whose
 * prelude sets `self.before`, it waits for that.
 */
export function boardPage(): Promise<string> {
  const implementations = [
    { name: 'js', module: 'js.mjs' },
    { name: 'other', module: 'other.mjs' },
    { name: 'spec', recording: 'expected.tsv', expected: true },
  ];
  const failingEvery = (nth: number): Files =>
    lengthSuite(
      SIZE,
      { implementations },
      {
        'other.mjs': lengthModule(`await globalThis.before; if (length % ${nth} === 0) length++;`),
      },
    );
  const build = async (): Promise<string> => {
    const files = failingEvery(3);
    for (const [name, nth] of Object.entries({ earlier: 6, later: 3 })) {
      files[`reports/${name}.json`] = (await new Sandbox(failingEvery(nth)).run('suite')).stdout;
    }
    return buildPage(['suite', '--history', 'reports', '--timeout', '600'], files);
  };
  return (board ??= build());
}
