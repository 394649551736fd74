import { create } from 'zustand';
import { hrefOf, parseRoute, type Params, type Route } from './route.ts';

/** WebKit throws after 100 changes of the address in 30 s, and Chromium ignores them near 200. */
const ADDRESS_PAUSE_MS = 350;

/** The current place. This module alone reads and writes the address. */
export const useRoute = create<Route>(() => parseRoute(location.hash));

let pause: ReturnType<typeof setTimeout> | undefined;
let addressIsStale = false;
/** The address that `useRoute` last followed or wrote. */
let followed = location.hash;

export function followAddress(): void {
  addEventListener('hashchange', () => {
    addressIsStale = false;
    followed = location.hash;
    useRoute.setState(parseRoute(followed), true);
  });
  // The entry that a link is about to leave must be right, for Back to return to it.
  addEventListener('click', writeAddress, { capture: true });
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

function writeAndPause(): void {
  pause = addressIsStale ? setTimeout(writeAndPause, ADDRESS_PAUSE_MS) : undefined;
  writeAddress();
}

function writeAddress(): void {
  // A new address arrives before its event, and the view that is left must not overwrite it.
  if (!addressIsStale || location.hash !== followed) return;
  try {
    history.replaceState(null, '', hrefOf(useRoute.getState()));
    followed = location.hash;
    addressIsStale = false;
  } catch {
    // Too many changes, or too long a link. The view is right all the same.
  }
}
