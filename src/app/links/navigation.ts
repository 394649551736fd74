import { create } from 'zustand';
import { hrefOf, parseRoute, type Params, type Route } from './route.ts';

/** WebKit throws after 100 changes of the address in 30 s, and Chromium ignores them near 200. */
const ADDRESS_PAUSE_MS = 350;

/** The current place. This module alone reads and writes the address. */
export const useRoute = create<Route>(() => parseRoute(location.hash));

/** Names the current entry of the browser's history, which `replaceRoute` stays within. */
export const useEntry = create<string>(() => '');

let previous: Route = {};
let pause: ReturnType<typeof setTimeout> | undefined;
let addressIsStale = false;
/** The address that `useRoute` last followed or wrote. */
let followed = location.hash;

export function followAddress(): void {
  useEntry.setState(nameEntry(), true);
  addEventListener('hashchange', () => {
    previous = useRoute.getState();
    addressIsStale = false;
    followed = location.hash;
    useEntry.setState(nameEntry(), true);
    useRoute.setState(parseRoute(followed), true);
  });
  // The entry that a link is about to leave must be right, for Back to return to it.
  addEventListener('click', writeAddress, { capture: true });
}

/** What was in view before the last link, Back or Forward. */
export function previousRoute(): Route {
  return previous;
}

/** Goes somewhere else, with an entry in the history. */
export function navigate(route: Route): void {
  writeAddress();
  location.hash = hrefOf(route);
}

/** Adjusts the current view, such as its filter or its selected byte, within the same entry. */
export function setParams(changes: Params): void {
  const route = useRoute.getState();
  replaceRoute({ ...route, params: { ...route.params, ...changes } });
}

export function replaceRoute(route: Route): void {
  useRoute.setState(route, true);
  addressIsStale = true;
  if (pause === undefined) writeAndPause();
}

export function useParams(): Params {
  return useRoute((route) => route.params) ?? {};
}

export function absoluteLink(route: Route = useRoute.getState()): string {
  return location.href.replace(/#.*/s, '') + hrefOf(route);
}

/** An entry that Back or Forward leads to has its name already. */
function nameEntry(): string {
  // The browser would scroll before the view is drawn. WebKit must be told for each entry.
  history.scrollRestoration = 'manual';
  if (typeof history.state === 'string') return history.state;
  const name = String(Math.random());
  try {
    history.replaceState(name, '');
  } catch {
    // Too many changes. A return to this entry opens at the top.
  }
  return name;
}

function writeAndPause(): void {
  pause = addressIsStale ? setTimeout(writeAndPause, ADDRESS_PAUSE_MS) : undefined;
  writeAddress();
}

function writeAddress(): void {
  // A new address arrives before its event, and the view that is left must not overwrite it.
  if (!addressIsStale || location.hash !== followed) return;
  try {
    history.replaceState(useEntry.getState(), '', hrefOf(useRoute.getState()));
    followed = location.hash;
    addressIsStale = false;
  } catch {
    // Too many changes, or too long a link. The view is right all the same.
  }
}
