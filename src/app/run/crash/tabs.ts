// Tells a tab that crashed from one that is still open, and from one that was closed or reloaded.
import { readLocal, writeLocal } from '../../storage/local.ts';

const DEPARTED_KEY = 'lockstep-departed-1';
const MOST_DEPARTED = 50;
const ROLL_CALL = 'lockstep-roll-call';
const ROLL_CALL_MS = 500;

export const thisTab = crypto.getRandomValues(new Uint32Array(2)).join('-');

const lockOf = (tab: string): string => `lockstep-tab ${tab}`;

/** Resolves once other tabs can tell that this one is open. */
export async function announceTab(): Promise<void> {
  // Only `localStorage` is sure to be written while a page is going away.
  addEventListener('pagehide', () => setDeparted([...departed(), thisTab]));
  addEventListener('pageshow', ({ persisted }) => {
    if (persisted) setDeparted(departed().filter((tab) => tab !== thisTab));
  });
  try {
    // The browser frees a lock when its holder dies, however that happens.
    await new Promise((held, refused) => {
      navigator.locks.request(lockOf(thisTab), () => new Promise(() => held(true))).catch(refused);
    });
  } catch {
    const channel = new BroadcastChannel(ROLL_CALL);
    channel.onmessage = ({ data }) => data === thisTab && channel.postMessage(`${thisTab} here`);
  }
}

export async function fateOf(tab: string): Promise<'open' | 'departed' | 'crashed'> {
  if (departed().includes(tab)) return 'departed';
  if (await isOpen(tab)) return 'open';
  return departed().includes(tab) ? 'departed' : 'crashed';
}

async function isOpen(tab: string): Promise<boolean> {
  try {
    const { held = [] } = await navigator.locks.query();
    return held.some(({ name }) => name === lockOf(tab));
  } catch {
    // There are no locks without HTTPS.
    return answersRollCall(tab);
  }
}

function answersRollCall(tab: string): Promise<boolean> {
  const channel = new BroadcastChannel(ROLL_CALL);
  return new Promise<boolean>((resolve) => {
    channel.onmessage = ({ data }) => data === `${tab} here` && resolve(true);
    channel.postMessage(tab);
    setTimeout(resolve, ROLL_CALL_MS, false);
  }).finally(() => channel.close());
}

function departed(): string[] {
  return readLocal(DEPARTED_KEY)?.split(' ') ?? [];
}

function setDeparted(tabs: string[]): void {
  writeLocal(DEPARTED_KEY, tabs.slice(-MOST_DEPARTED).join(' '));
}
