import { join } from 'node:path';
import type { SuiteReport } from '../../formats/report.ts';
import type { Page } from '../../testing/page.ts';
import { Sandbox, type Files } from '../../testing/program.ts';

/** Picks files through the overview's input. */
export async function pick(page: Page, files: Files): Promise<void> {
  const { path } = new Sandbox(files);
  await page.go('#/');
  await page.shows('Choose files');
  const paths = Object.keys(files).map((name) => join(path, name));
  await page.browser.type('input[type="file"][multiple]', paths.join('\n'));
}

/** Drops text files on the view that is open. A driver cannot drag, so the event is made. */
export function drop(page: Page, files: Record<string, string>): Promise<void> {
  return page.browser.evaluate((entries) => {
    const dataTransfer = new DataTransfer();
    for (const [name, text] of entries) dataTransfer.items.add(new File([text], name));
    const event = new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true });
    document.querySelector('h1')!.dispatchEvent(event);
  }, Object.entries(files));
}

/** Picks a folder. A driver cannot in every browser, so the input is given its files. */
export async function pickFolder(page: Page, files: Record<string, string>): Promise<void> {
  await page.go('#/');
  await page.shows('Choose a folder');
  await page.browser.evaluate((entries) => {
    const input = document.querySelector<HTMLInputElement>('input[webkitdirectory]')!;
    const value = entries.map(([path, text]) =>
      Object.defineProperty(new File([text], path), 'webkitRelativePath', { value: path }),
    );
    Object.defineProperty(input, 'files', { value, configurable: true });
    input.dispatchEvent(new Event('change', { bubbles: true }));
  }, Object.entries(files));
}

export function send(page: Page, name: string, path: string, body: object = {}): Promise<unknown> {
  return page.browser.send({ name: `WebDriver:${name}`, method: 'POST', path, body });
}

/** Gives a function that switches to the new tab. */
export async function openTab(page: Page): Promise<() => Promise<unknown>> {
  const { handle } = (await send(page, 'NewWindow', '/window/new', { type: 'tab' })) as {
    handle: string;
  };
  return () => send(page, 'SwitchToWindow', '/window', { handle });
}

/** Two real clicks, 200 ms apart, at the place of the first element that matches. */
export async function doubleClick(page: Page, selector: string): Promise<void> {
  const place = await page.browser.evaluate((css) => {
    const target = document.querySelector(css)!;
    target.scrollIntoView({ block: 'center' });
    const { x, y, width, height } = target.getBoundingClientRect();
    return { x: Math.round(x + width / 2), y: Math.round(y + height / 2) };
  }, selector);
  const click = ['pointerDown', 'pointerUp'].map((type) => ({ type, button: 0 }));
  const pause = (duration: number): object => ({ type: 'pause', duration });
  const actions = [{ type: 'pointerMove', ...place }, ...click, pause(200), ...click, pause(600)];
  await send(page, 'PerformActions', '/actions', {
    actions: [{ type: 'pointer', id: 'mouse', actions }],
  });
}

export async function choose(page: Page, label: string): Promise<void> {
  await page.shows(label, 'dialog:has(select)');
  await page.browser.evaluate((wanted) => {
    const select = document.querySelector<HTMLSelectElement>('dialog select')!;
    select.selectedIndex = [...select.options].findIndex(({ text }) => text.startsWith(wanted));
    select.dispatchEvent(new Event('change', { bubbles: true }));
  }, label);
}

/** The export of the added run that is in view, once it has ended. */
export async function addedReport(page: Page): Promise<SuiteReport> {
  await page
    .shows('Added by you', '#root:not(:has(dialog)) [data-phase="done"]')
    .catch(async () => {
      throw new Error(
        `no added run has ended: ${(await page.texts('dialog, .banner, h1')).join(' | ')}`,
      );
    });
  const { text } = await page.download('Export JSON');
  return (JSON.parse(text) as { suites: [SuiteReport] }).suites[0];
}

export function columnNames({ implementations }: SuiteReport): string[] {
  return implementations.map(({ name }) => name);
}

/** The values in the page's database whose names start with `prefix`. */
export function keptValues(page: Page, prefix: string): Promise<unknown[]> {
  return page.browser.evaluate(async (start) => {
    const settled = <Value>(request: IDBRequest<Value>): Promise<Value> =>
      new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    // Opening a database that is not there would make one without the page's store.
    if (!(await indexedDB.databases()).some(({ name }) => name === 'lockstep')) return [];
    const database = await settled(indexedDB.open('lockstep'));
    const key = `${location.pathname.replace(/index\.html$/, '')} ${start}`;
    const store = database.transaction('values').objectStore('values');
    const records = await settled(store.getAll(IDBKeyRange.bound(key, `${key}\uffff`)));
    database.close();
    return records.map(({ value }: { value: unknown }) => value);
  }, prefix);
}
