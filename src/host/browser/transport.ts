import { setTimeout as sleep } from 'node:timers/promises';

/** One WebDriver command, in the two spellings that drivers understand. */
export interface Command {
  /** Its name over Marionette. */
  name: string;
  method: 'GET' | 'POST' | 'DELETE';
  /** Its path over HTTP, below the session. */
  path: string;
  body?: object;
}

export interface Capabilities {
  browserName?: string;
  browserVersion?: string;
}

/** An open session with a browser. */
export interface Transport {
  capabilities: Capabilities;
  send: (command: Command) => Promise<unknown>;
}

/** Repeats `attempt` until it succeeds, and throws its last error once the time is up. */
export async function retry<T>(attempt: () => Promise<T>, timeoutMs = 60_000): Promise<T> {
  const deadline = Date.now() + timeoutMs;
  for (;;) {
    try {
      return await attempt();
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
    await sleep(50);
  }
}
