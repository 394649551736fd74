import { expect, test } from 'vitest';
import { verify } from '../reader/verify.ts';
import { BOTH, frozen } from '../testing/suite.ts';
import { strip } from './strip.ts';

test.each(BOTH)(
  'T-AUX-1: %s changes only the decision log, and only once',
  async (_, primitives) => {
    const archive = frozen('logs-auto');
    const stripped = await strip(primitives, archive);
    const [before, after] = [await verify(primitives, archive), await verify(primitives, stripped)];
    const emptied = new Map<string, unknown>([
      ['decision_log', []],
      ['disposable', true],
    ]);
    expect(before.manifest.get('auxiliary')).not.toEqual(emptied);
    expect(after.manifest).toEqual(new Map([...before.manifest, ['auxiliary', emptied]]));
    expect(after.entries).toEqual(before.entries);
    expect(await strip(primitives, stripped)).toEqual(stripped);
  },
);
