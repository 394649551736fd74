import { join } from 'node:path';
import { expect, test } from 'vitest';
import { describeInBrowsers } from '../../testing/browsers.ts';
import { notPassing, Sandbox } from '../../testing/program.ts';
import { lengthPage } from './fixture.ts';
import { addedReport, choose } from './visitor.ts';

// Only Chromium's driver can drag from the desktop.
describeInBrowsers(
  'a real drag',
  (page) => {
    const drag = (type: string, path: string) =>
      page.browser.send({
        name: 'drag',
        method: 'POST',
        path: '/goog/cdp/execute',
        body: {
          cmd: 'Input.dispatchDragEvent',
          params: {
            type,
            x: 300,
            y: 300,
            data: { items: [], files: [path], dragOperationsMask: 1 },
          },
        },
      });

    test('brings a whole folder, without its clutter', async () => {
      const valid = Array.from({ length: 120 }, (_, n) => [`cases/valid/deep/${n}.txt`, 'a']);
      const { path } = new Sandbox({
        ...Object.fromEntries(valid),
        'cases/invalid/bad.txt': 'b',
        'cases/README.md': 'About these cases.',
        'cases/.git/old.tsv': 'V\tbroken',
      });
      await page.openHtml(await lengthPage(), '#/length');
      for (const type of ['dragEnter', 'dragOver']) await drag(type, join(path, 'cases'));
      await page.shows('Drop vectors');
      await drag('drop', join(path, 'cases'));
      await choose(page, 'length');
      await page.clickText('Add it');
      const added = await addedReport(page);
      expect([added.counts.pass, notPassing(added)]).toEqual([120, { 'invalid/bad': 'fail' }]);
      expect(await page.texts('.drop-veil')).toEqual([]);
    });
  },
  ['chromium'],
);
