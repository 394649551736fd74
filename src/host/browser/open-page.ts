import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { zipSync } from 'fflate';
import { toBase64, utf8 } from '../../model/bytes.ts';
import { InputError, messageOf } from '../../model/errors.ts';
import { scratchDirectory } from '../node/cleanup.ts';
import type { Browser } from './session.ts';

const PAGE_FILE = 'lockstep.html';
const LOOPBACK = /^(localhost|127(\.\d+){3}|\[::1\])$/;

/**
 * Opens a page from a file, because plain HTTP between two machines is no secure context and would
 * hide WebCrypto. Selenium takes the file as an upload; a bare driver must be on this machine.
 */
export async function openPage(browser: Browser, html: string, server?: string): Promise<void> {
  const uploaded = server === undefined ? undefined : await upload(browser, html, server);
  if (uploaded !== undefined) {
    return browser.goto(`file:///${encodeURI(uploaded.replaceAll('\\', '/').replace(/^\//, ''))}`);
  }
  const path = join(scratchDirectory().path, PAGE_FILE);
  writeFileSync(path, html);
  await browser.goto(pathToFileURL(path).href);
}

/** The page's path on the browser's machine, or undefined if that machine is this one. */
async function upload(browser: Browser, html: string, server: string): Promise<string | undefined> {
  const body = { file: toBase64(zipSync({ [PAGE_FILE]: utf8(html) })) };
  try {
    return (await browser.send({
      name: 'upload',
      method: 'POST',
      path: '/se/file',
      body,
    })) as string;
  } catch (error) {
    if (LOOPBACK.test(new URL(server).hostname)) return undefined;
    throw new InputError(
      `the server is on another machine and took no upload: ${messageOf(error)}`,
    );
  }
}
