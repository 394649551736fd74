import { afterAll, beforeAll, describe, test } from 'vitest';
import { BROWSER_NAMES, whyUnavailable, type BrowserName } from '../host/browser/installed.ts';
import { Page } from './page.ts';

/** Unset, a browser that is not installed is skipped. */
const required = process.env.LOCKSTEP_REQUIRE_BROWSERS === '1';
/** A comma-separated list, for a quick run in fewer browsers. */
const wanted = required ? undefined : process.env.LOCKSTEP_BROWSERS?.split(',');

/** Declares the same tests for each browser. They share one window, and each opens its own page. */
export function describeInBrowsers(
  title: string,
  declare: (page: Page) => void,
  names: readonly BrowserName[] = BROWSER_NAMES,
): void {
  for (const name of names) {
    describe(`${title}, in ${name}`, () => {
      const obstacle = obstacleTo(name);
      if (obstacle) return declareSkipped(`${name} is skipped: ${obstacle}`);
      const page = new Page(name);
      beforeAll(() => page.start());
      afterAll(() => page.close());
      declare(page);
    });
  }
}

/** The same for the first browser that is installed. */
export function describeInOneBrowser(title: string, declare: (page: Page) => void): void {
  const name = BROWSER_NAMES.find((candidate) => !obstacleTo(candidate)) ?? BROWSER_NAMES[0];
  describeInBrowsers(title, declare, [name]);
}

function obstacleTo(name: BrowserName): string | undefined {
  return wanted?.includes(name) === false ? 'not in LOCKSTEP_BROWSERS' : whyUnavailable(name);
}

function declareSkipped(message: string): void {
  test('needs the browser', ({ skip }) => {
    if (required) throw new Error(`${message}, and LOCKSTEP_REQUIRE_BROWSERS is set`);
    // Past the reporter, which hides the output of skipped tests.
    process.stderr.write(`${message}\n`);
    skip(message);
  });
}
