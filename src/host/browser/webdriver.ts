import { messageOf } from '../../model/errors.ts';
import type { Capabilities, Transport } from './transport.ts';

interface Failure {
  error?: string;
  message?: string;
}

/** One request to a W3C WebDriver server. A URL may carry a user name and password. */
export async function callWebDriver(
  server: string,
  method: string,
  path: string,
  body?: object,
): Promise<unknown> {
  const url = new URL(server.replace(/\/+$/, '') + path);
  const headers = new Headers({ 'content-type': 'application/json; charset=utf-8' });
  if (url.username) {
    const login = decodeURIComponent(`${url.username}:${url.password}`);
    headers.set('authorization', `Basic ${Buffer.from(login).toString('base64')}`);
    url.username = url.password = '';
  }
  const request = { method, headers, body: method === 'POST' ? JSON.stringify(body ?? {}) : null };
  const response = await fetch(url, request).catch((error: Error) => {
    throw new Error(`cannot reach WebDriver at ${url.origin}: ${messageOf(error.cause ?? error)}`);
  });
  const reply = (await response.json().catch(() => null)) as { value?: unknown } | null;
  if (reply?.value === undefined) {
    throw new Error(`${url.href} did not answer as a WebDriver server (HTTP ${response.status})`);
  }
  if (response.ok) return reply.value;
  const { error = `HTTP ${response.status}`, message = '' } = (reply.value ?? {}) as Failure;
  throw new Error(`${error}: ${message}`);
}

/** The server takes the first of `choices` that it can meet. */
export async function openWebDriver(server: string, choices: object[]): Promise<Transport> {
  const request = { capabilities: { firstMatch: choices } };
  const { sessionId, capabilities } = (await callWebDriver(
    server,
    'POST',
    '/session',
    request,
  )) as {
    sessionId: string;
    capabilities: Capabilities;
  };
  return {
    capabilities,
    send: ({ method, path, body }) =>
      callWebDriver(server, method, `/session/${sessionId}${path}`, body),
  };
}
