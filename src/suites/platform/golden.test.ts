import { expect, test } from 'vitest';
import { notPassing, Sandbox } from '../../testing/program.ts';

test("a folder in JSONTestSuite's style runs as the op json", async () => {
  const sandbox = new Sandbox({
    'cases/y_nested.json': '{"a":[1]}',
    'cases/n_trailing_comma.json': '[1,]',
    'cases/n_mislabelled.json': '[]',
    'cases/i_huge.json': '1e999',
  });
  const { suite } = await sandbox.run('platform', '--vectors', 'cases');
  expect(suite.counts.pass).toBe(2);
  expect(notPassing(suite)).toEqual({ n_mislabelled: 'fail', i_huge: 'open' });
});
