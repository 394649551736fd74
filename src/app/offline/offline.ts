import { HOSTED_MARK, INDEX_ELEMENT } from '../../engine/page.ts';

const HOSTED = `meta[name="${HOSTED_MARK}"]`;

/** Makes a hosted page installable and able to reopen without a network. */
export function stayAvailable(): void {
  if (!document.querySelector(HOSTED) || !location.protocol.startsWith('http')) return;
  const link = document.createElement('link');
  link.rel = 'manifest';
  link.href = 'manifest.webmanifest';
  document.head.append(link);
  void registerWorker();
}

async function registerWorker(): Promise<void> {
  try {
    // A scope for each page, so that its neighbours in the folder are left alone.
    const scope = location.origin + location.pathname.replace(/\/index\.html$/, '/');
    await navigator.serviceWorker.register('service-worker.js', { scope });
  } catch {
    // No HTTPS, or storage is refused. The page works, but only while it can be fetched.
  }
}

/**
 * The page as it was delivered, or with other `data` elements in place of its own. Its policy forbids
 * fetching it, so it comes from the document.
 */
export function offlineCopy(data?: string[]): string {
  const page = document.documentElement.cloneNode(true) as HTMLElement;
  page.querySelector('#root')?.replaceChildren();
  for (const element of page.querySelectorAll(`${HOSTED}, link[rel="manifest"], iframe`))
    element.remove();
  if (data) {
    for (const block of page.querySelectorAll('script[type="text/plain"]')) block.remove();
    page.querySelector(`#${INDEX_ELEMENT}`)!.outerHTML = data.join('\n');
  }
  page.dataset.run = 'running';
  delete page.dataset.theme;
  return `<!doctype html>\n${page.outerHTML}\n`;
}
