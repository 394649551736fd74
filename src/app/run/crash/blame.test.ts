import { expect, test } from 'vitest';
import { blameFor, NO_BLAME, withBlame, without } from './blame.ts';
import { upgradeBlame } from './upgrade.ts';

const batch = (column, ids, more = {}) => ({
  run: 'r',
  corpusSha256: 'c',
  column,
  ids: [...ids],
  ...more,
});
const edited = batch('js', 'a', { payloadSha256s: ['00'] });

test('a vector is named only if nothing else was running', () => {
  expect(blameFor([batch('js', 'a')])).toEqual({ culprits: [batch('js', 'a')], suspects: [] });
  expect(blameFor([batch('js', 'a'), batch('go', 'a')]).culprits).toEqual([batch('js, go', 'a')]);
  for (const other of [
    batch('go', 'b'),
    batch('go', 'ab'),
    batch('go', 'a', { run: 's' }),
    edited,
  ]) {
    const suspects = [batch('js', 'a'), other];
    expect(blameFor(suspects)).toEqual({ culprits: [], suspects });
  }
  expect(blameFor([batch('js', 'ab')]).culprits).toEqual([]);
  expect(blameFor([batch('js', 'a'), batch('loading', '')]).culprits).toEqual([]);
  expect(blameFor([batch('loading', '')])).toEqual(NO_BLAME);
});

test('a culprit is listed once, and is a suspect in no column', () => {
  const crashes = [[batch('js', 'ab'), batch('go', 'a'), edited], [batch('js', 'a')]];
  expect([...crashes, crashes[1]].map(blameFor).reduce(withBlame, NO_BLAME)).toEqual({
    culprits: [batch('js', 'a')],
    suspects: [batch('js', 'b'), edited],
  });
});

test('a vector is cleared only in the column that ran it, and not in its edited form', () => {
  const others = [batch('go', 'a'), edited];
  expect(without([batch('js', 'a'), ...others], batch('js', 'a'))).toEqual(others);
});

test('of what 0.1.0 withheld, the vectors in doubt become suspects', () => {
  const culprits = [
    batch('js', 'a', { payloadSha256: '00', risk: 1, isInDoubt: false }),
    batch('js, go', 'b', { isInDoubt: true }),
  ];
  expect(upgradeBlame({ culprits, suspects: [batch('js', 'cd')] })).toEqual({
    culprits: [edited],
    suspects: [batch('js', 'cd'), batch('js', 'b'), batch('go', 'b')],
  });
});
