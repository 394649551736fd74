import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type axe from 'axe-core';
import type { Report } from '../formats/report.ts';
import type { BrowserName } from '../host/browser/installed.ts';
import { launch } from '../host/browser/launch.ts';
import type { Browser } from '../host/browser/session.ts';
import { retry } from '../host/browser/transport.ts';
import { packagePath } from '../host/node/package-root.ts';
import { Sandbox } from './program.ts';

const RUN_TIMEOUT_MS = 170_000;
const WAIT_TIMEOUT_MS = 30_000;

/** WebDriver's codes for the keys that have no character. */
export const KEYS = {
  tab: '\ue004',
  enter: '\ue007',
  escape: '\ue00c',
  end: '\ue010',
  home: '\ue011',
  left: '\ue012',
  up: '\ue013',
  right: '\ue014',
  down: '\ue015',
};

/** Writes a page to a file that lasts for one test. */
export function fileUrlOf(html: string): string {
  return pathToFileURL(join(new Sandbox({ 'page.html': html }).path, 'page.html')).href;
}

/** The Lockstep page in one browser, as a visitor uses it. Each action waits for its target. */
export class Page {
  readonly name: BrowserName;
  browser!: Browser;

  constructor(name: BrowserName) {
    this.name = name;
  }

  async start(): Promise<void> {
    this.browser = await launch(this.name);
    await this.browser.resize(1280, 900);
  }

  async close(): Promise<void> {
    await this.browser?.close();
  }

  /** Loads afresh, even if only the fragment is new, and does not wait for the run. */
  async visit(url: string): Promise<void> {
    await this.browser.goto('about:blank');
    await this.browser.goto(url);
  }

  /** Loads afresh and waits for the run to end. */
  async open(url: string): Promise<void> {
    await this.visit(url);
    await this.untilRun('done');
  }

  /** The same for a page's source, from `file://`. */
  openHtml(html: string, fragment = ''): Promise<void> {
    return this.open(fileUrlOf(html) + fragment);
  }

  async reload(): Promise<void> {
    await this.browser.send({
      name: 'WebDriver:Refresh',
      method: 'POST',
      path: '/refresh',
      body: {},
    });
    await this.untilRun('done');
  }

  async untilRun(phase: 'running' | 'stopped' | 'done'): Promise<void> {
    await retry(async () => {
      const actual = await this.browser.evaluate(() => document.documentElement.dataset.run);
      if (actual !== phase) throw new Error(`the run is ${actual}, not ${phase}`);
    }, RUN_TIMEOUT_MS);
  }

  report(): Promise<Report> {
    return this.browser.evaluate(() => window.lockstep.report());
  }

  /** Follows a link within the page. */
  async go(fragment: string): Promise<void> {
    await this.browser.evaluate(
      (hash) =>
        new Promise<void>((resolve) => {
          if (location.hash === hash) return resolve();
          addEventListener('hashchange', () => setTimeout(resolve), { once: true });
          location.hash = hash;
        }),
      fragment,
    );
  }

  fragment(): Promise<string> {
    return this.browser.evaluate(() => location.hash);
  }

  /** The text of each element that matches now. */
  texts(selector: string): Promise<string[]> {
    return this.browser.evaluate(
      (css) => [...document.querySelectorAll(css)].map(({ textContent }) => textContent.trim()),
      selector,
    );
  }

  /** Waits until an element shows the text, and gives all of that element's text. */
  shows(text: string | RegExp, selector = 'body > #root'): Promise<string> {
    return retry(async () => {
      const texts = await this.texts(selector);
      const found = texts.find((all) =>
        typeof text === 'string' ? all.includes(text) : text.test(all),
      );
      if (found !== undefined) return found;
      throw new Error(`${selector} does not show ${text}, but ${JSON.stringify(texts)}`);
    }, WAIT_TIMEOUT_MS);
  }

  /** A real click on the first enabled button or link that has exactly this text. */
  clickText(text: string): Promise<void> {
    return retry(async () => {
      await this.browser.evaluate((label) => {
        document.querySelector('[data-click]')?.removeAttribute('data-click');
        const target = [...document.querySelectorAll('button:enabled, a, summary')].find(
          ({ textContent }) => textContent.trim() === label,
        );
        if (!target) throw new Error(`there is no button or link "${label}"`);
        target.setAttribute('data-click', '');
        target.scrollIntoView({ block: 'center' });
      }, text);
      await this.browser.click('[data-click]');
    }, WAIT_TIMEOUT_MS);
  }

  /** Real key presses, wherever the focus is: characters, or members of `KEYS`. */
  async press(...keys: string[]): Promise<void> {
    const actions = keys.flatMap((value) => ['keyDown', 'keyUp'].map((type) => ({ type, value })));
    await this.browser.send({
      name: 'WebDriver:PerformActions',
      method: 'POST',
      path: '/actions',
      body: { actions: [{ type: 'key', id: 'keyboard', actions }] },
    });
  }

  /** Clicks a button that saves a file, and takes the file before the browser would write it. */
  async download(button: string): Promise<{ name: string; bytes: Buffer; text: string }> {
    type Saving = { saved?: { name: string; url: string } };
    await this.browser.evaluate(() => {
      const blobs = new Map<string, Blob>();
      const createObjectURL = URL.createObjectURL.bind(URL);
      delete (window as Saving).saved;
      URL.createObjectURL = (blob: Blob) => {
        const url = createObjectURL(blob);
        blobs.set(url, blob);
        return url;
      };
      HTMLAnchorElement.prototype.click = function () {
        const reader = new FileReader();
        reader.onload = () => {
          (window as Saving).saved = { name: this.download, url: reader.result as string };
        };
        reader.readAsDataURL(blobs.get(this.href)!);
      };
    });
    await this.clickText(button);
    const { name, url } = await this.browser.waitFor(() => (window as Saving).saved);
    const bytes = Buffer.from(url.slice(url.indexOf(',') + 1), 'base64');
    return { name, bytes, text: bytes.toString() };
  }

  /** Clicks a button that copies, and gives what it handed to the clipboard. */
  async copied(button: string): Promise<string> {
    type Copying = { copied?: string };
    await this.browser.evaluate(() => {
      delete (window as Copying).copied;
      navigator.clipboard.writeText = async (text) => void ((window as Copying).copied = text);
    });
    await this.clickText(button);
    return this.browser.waitFor(() => (window as Copying).copied);
  }

  /** What axe-core finds in the current view, in the light theme and in the dark one. */
  async axeViolations(): Promise<string[]> {
    if (!(await this.browser.evaluate(() => 'axe' in window))) {
      // As a script of the driver's, which the page's policy does not govern.
      const script = readFileSync(packagePath('node_modules', 'axe-core', 'axe.min.js'), 'utf8');
      await this.browser.send({
        name: 'WebDriver:ExecuteScript',
        method: 'POST',
        path: '/execute/sync',
        body: { script, args: [] },
      });
    }
    return this.browser.evaluate(async () => {
      const { run } = (window as unknown as { axe: typeof axe }).axe;
      const found: string[] = [];
      for (const theme of ['dark', 'light']) {
        document.documentElement.dataset.theme = theme;
        // A colour in mid-transition belongs to neither theme.
        for (const change of document.getAnimations()) {
          if (change instanceof CSSTransition) change.finish();
        }
        const { violations } = await run({ preload: false, resultTypes: ['violations'] });
        for (const { id, nodes } of violations) {
          found.push(
            ...nodes.map((node) => `${theme}, ${id}: ${node.html} ${node.failureSummary}`),
          );
        }
      }
      delete document.documentElement.dataset.theme;
      return found;
    });
  }
}
