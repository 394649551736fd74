import { expect, test } from 'vitest';
import { blameFor, flightAt, NO_BLAME, withBlame, withRetrial } from './blame.ts';

const flight = (column, ...ids) => ({ run: 's', corpusSha256: '00', column, ids });

const doubted = (named) => ({ ...named, isInDoubt: true });

test('a vector is blamed beyond doubt only if nothing else was in flight', () => {
  expect(blameFor([flight('a', 'x'), flight('b', 'x'), flight('loading')])).toEqual({
    culprits: [flight('a, b', 'x')],
    suspects: [],
  });
  for (const other of [
    flight('b', 'y'),
    { ...flight('b', 'x'), run: 'another' },
    { ...flight('b', 'x'), payloadSha256: 'edited' },
  ]) {
    const flights = [flight('a', 'x'), other];
    expect(blameFor(flights)).toEqual({ culprits: flights.map(doubted), suspects: [] });
  }
  expect(blameFor([flight('a', 'x'), flight('b', 'x', 'y')])).toEqual({
    culprits: [doubted(flight('a', 'x'))],
    suspects: [flight('b', 'x', 'y')],
  });
  expect(blameFor([flight('loading')])).toEqual(NO_BLAME);
});

test('the riskiest column is blamed, and the others are suspects', () => {
  const native = { ...flight('native', 'x'), risk: 1 };
  expect(blameFor([flight('a', 'y'), flight('b', 'x'), native])).toEqual({
    culprits: [doubted({ ...native, column: 'native, b' })],
    suspects: [flight('a', 'y')],
  });
  expect(blameFor([native, { ...flight('loading'), risk: 3 }])).toEqual({
    culprits: [],
    suspects: [native],
  });
});

test('a position narrows a batch to its vector', () => {
  const batch = { ...flight('a', 'x', 'y'), payloadSha256s: ['of x', 'of y'], isInDoubt: true };
  expect(flightAt(batch, 1)).toEqual(doubted({ ...flight('a', 'y'), payloadSha256: 'of y' }));
  expect(flightAt(batch).ids).toEqual(['x', 'y']);
  expect(flightAt(doubted(flight('a', 'x')))).toEqual({ ...flight('a', 'x'), isInDoubt: false });
});

test('a retrial takes back only the culprits in doubt, for each of their columns', () => {
  const culprits = [flight('a', 'x'), doubted(flight('a, b', 'y'))];
  expect(withRetrial({ culprits, suspects: [] })).toMatchObject({
    culprits: [flight('a', 'x')],
    suspects: [flight('a', 'y'), flight('b', 'y')],
  });
});

test('the rest of a batch stays under suspicion, and a culprit is listed once', () => {
  const crashes = [[flight('a', 'x', 'y')], [flight('a', 'x')], [flight('b', 'x')]];
  expect(crashes.map(blameFor).reduce(withBlame, NO_BLAME)).toEqual({
    culprits: [flight('b', 'x')],
    suspects: [flight('a', 'y')],
  });
});
