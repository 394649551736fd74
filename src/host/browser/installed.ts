import { accessSync, constants } from 'node:fs';
import { delimiter, resolve } from 'node:path';

export const BROWSER_NAMES = ['chromium', 'firefox', 'webkit'] as const;

export type BrowserName = (typeof BROWSER_NAMES)[number];

/** Each program that a browser needs, by the names that it may have. */
const PROGRAMS = {
  chromedriver: ['chromedriver'],
  firefox: ['firefox-esr', 'firefox', '/Applications/Firefox.app/Contents/MacOS/firefox'],
  WebKitWebDriver: ['WebKitWebDriver'],
  Xvfb: ['Xvfb'],
};

export type Program = keyof typeof PROGRAMS;

const NEEDS: Record<BrowserName, Program[]> = {
  chromium: ['chromedriver'],
  firefox: ['firefox'],
  webkit: ['WebKitWebDriver', 'Xvfb'],
};

export function findProgram(program: Program): string | undefined {
  const directories = (process.env.PATH ?? '').split(delimiter).filter(Boolean);
  const suffix = process.platform === 'win32' ? '.exe' : '';
  return PROGRAMS[program]
    .flatMap((name) => directories.map((directory) => resolve(directory, name + suffix)))
    .find(isExecutable);
}

/** Why the browser cannot be driven here, if it cannot. */
export function whyUnavailable(name: BrowserName): string | undefined {
  const missing = NEEDS[name].filter((program) => !findProgram(program));
  return missing.length > 0 ? `${missing.join(' and ')} not found on the PATH` : undefined;
}

function isExecutable(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return true;
  } catch {
    return false;
  }
}
