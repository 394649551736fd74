import { expect, test } from 'vitest';
import { blameFor, NO_BLAME, withBlame } from './blame.ts';

const flight = (column, ...ids) => ({ run: 's', corpusSha256: '00', column, ids });

test('one vector is named only if nothing else was in flight', () => {
  expect(blameFor([flight('a', 'x'), flight('b', 'x'), flight('loading')])).toEqual({
    culprits: [flight('a, b', 'x')],
    suspects: [],
  });
  for (const other of [
    flight('b', 'y'),
    flight('b', 'x', 'y'),
    { ...flight('b', 'x'), run: 'another' },
    { ...flight('b', 'x'), payloadSha256: 'edited' },
  ]) {
    const suspects = [flight('a', 'x'), other];
    expect(blameFor(suspects)).toEqual({ culprits: [], suspects });
  }
  expect(blameFor([flight('loading')])).toEqual(NO_BLAME);
});

test('the rest of a batch stays under suspicion, and a culprit is listed once', () => {
  const crashes = [[flight('a', 'x', 'y')], [flight('a', 'x')], [flight('b', 'x')]];
  expect(crashes.map(blameFor).reduce(withBlame, NO_BLAME)).toEqual({
    culprits: [flight('b', 'x')],
    suspects: [flight('a', 'y')],
  });
});
