import { expect, test } from 'vitest';
import { utf8 } from '../../../model/bytes.ts';
import { prepareAddition } from './setup.ts';

test('unnamed fields with a note are refused in a drop, but a kept run opens', async () => {
  const file = (path, text) => ({ path, kind: 'answers', bytes: utf8(text) });
  const kept = {
    source: { kind: 'lines', files: [file('v.tsv', 'V\ta\tg\top\t01\n')] },
    columns: [file('go.tsv', 'R\ta\tOK\t1\tfine\n')],
  };
  const { setup } = await prepareAddition(kept);
  expect(setup.columns[0].cell(0)).toMatchObject({ values: ['OK', '1'], note: 'fine' });
  expect(setup.notices.join()).toContain('not compared');
  await expect(prepareAddition({ ...kept, isDraft: true })).rejects.toThrow('go.tsv:1');
});
