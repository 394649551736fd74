import { startTransition, useEffect, useState } from 'react';

/** How many of `total` items to draw: `step` more in each frame, so that no layout takes long. */
export function useGradual(total: number, step: number): number {
  const [drawn, setDrawn] = useState(0);
  // A list that was filtered grows back as slowly.
  if (drawn > total) setDrawn(total);
  useEffect(() => {
    if (drawn >= total) return undefined;
    const frame = requestAnimationFrame(() => startTransition(() => setDrawn(drawn + step)));
    return () => cancelAnimationFrame(frame);
  }, [drawn, total, step]);
  return drawn;
}
