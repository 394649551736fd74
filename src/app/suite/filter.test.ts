import { expect, test } from 'vitest';
import { comparisonOf } from '../../testing/comparison.ts';
import { groupsOf } from '../load/groups.ts';
import { filterRows, rowTest, type Filter } from './filter.ts';

const comparison = comparisonOf({
  'Read-one': { a: 'OK', b: 'OK' },
  'read-two': { a: 'OK', b: 'REFUSED' },
  'write-one': { a: 'OK', b: '!' },
});

async function rowsOf(filter: Filter, decided = 3) {
  const loaded = { comparison, groups: groupsOf(comparison.corpus) };
  return [...(await filterRows(3, rowTest(loaded, filter, decided)))];
}

test.each<[Filter, number[]]>([
  [{}, [0, 1, 2]],
  [{ status: 'fail,error' }, [1, 2]],
  [{ status: 'nonsense' }, [0, 1, 2]],
  [{ group: 'g' }, [0, 1, 2]],
  [{ group: 'other' }, []],
  [{ q: ' READ  one ' }, [0]],
  [{ q: 'refused' }, [1]],
  [{ q: 'crashed' }, [2]],
  [{ q: '*-one' }, [0, 2]],
  [{ q: '*-one', status: 'pass' }, [0]],
])('%j leaves %j', async (filter, rows) => {
  expect(await rowsOf(filter)).toEqual(rows);
});

test('a row has no status before the run reaches it', async () => {
  expect(await rowsOf({ status: 'fail,error' }, 2)).toEqual([1]);
});

test('an empty corpus has no rows', async () => {
  expect(await filterRows(0, () => true)).toHaveLength(0);
});
