import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname } from 'node:path';
import { onTestFinished } from 'vitest';
import { packagePath } from '../host/node/package-root.ts';
import { CONTENT_TYPES } from './content-types.ts';
import type { Files } from './program.ts';

const SUB_PATH = '/some/sub-path/';

export interface Site {
  /** Of the folder, with its final slash. */
  url: string;
  /** What is served, which a test may change. */
  files: Files;
  /** Each path asked for: relative within the folder, and absolute outside it. */
  requests: string[];
  /** The status for a file that is not there, which a test may change. */
  missing: number;
  stop: () => Promise<void>;
}

/** A page and the files that a host serves beside it. */
export function hostedFiles(html: string): Files {
  const beside = readdirSync(packagePath('public')).map((name) => [
    name,
    readFileSync(packagePath('dist', name)),
  ]);
  return { ...Object.fromEntries(beside), 'index.html': html };
}

/** Serves files under a sub-path on the loopback address, for one test. */
export async function serve(files: Files): Promise<Site> {
  const requests: string[] = [];
  const server = createServer(({ url: address = '' }, response) => {
    const url = address.replace(/\?.*/, '');
    const path = url.startsWith(SUB_PATH) ? url.slice(SUB_PATH.length) || 'index.html' : url;
    requests.push(path);
    if (!Object.hasOwn(files, path)) return void response.writeHead(site.missing).end();
    // Like GitHub Pages, which lets a browser keep each file for ten minutes.
    const headers = {
      'cache-control': 'max-age=600',
      'content-type': CONTENT_TYPES[extname(path)] ?? '',
    };
    response.writeHead(200, headers).end(files[path]);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const stop = async (): Promise<void> => {
    if (!server.listening) return;
    server.close().closeAllConnections();
    await once(server, 'close');
  };
  onTestFinished(stop);
  const { port } = server.address() as AddressInfo;
  const site: Site = {
    url: `http://127.0.0.1:${port}${SUB_PATH}`,
    files,
    requests,
    missing: 404,
    stop,
  };
  return site;
}
