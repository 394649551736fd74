// A worker inherits the policy of the document that starts it, and libraries need one that lets them
// compile code. The page does not. So an empty frame keeps the first policy and starts the workers,
// and the page then gives up every way to run more script.
const NO_MORE_SCRIPT = "script-src 'none'; worker-src 'self' blob: data:";

let FrameWorker: typeof Worker | undefined;

/** The first call confines the page. */
export function confinePage(): typeof Worker {
  if (FrameWorker) return FrameWorker;
  const frame = Object.assign(document.createElement('iframe'), { hidden: true });
  document.head.append(frame);
  FrameWorker = (frame.contentWindow as unknown as typeof globalThis).Worker;
  const policy = document.createElement('meta');
  policy.httpEquiv = 'Content-Security-Policy';
  policy.content = NO_MORE_SCRIPT;
  document.head.append(policy);
  // It stays in force, and must not get into a saved copy of the page.
  policy.remove();
  return FrameWorker;
}
