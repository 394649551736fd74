import { toReport, type Run } from '../../report/report.ts';
import type { Report } from '../../formats/report.ts';
import { pageIndex } from '../load/page-index.ts';
import { environment } from './here.ts';
import { isLoaded, pageRuns, useRuns } from './store.ts';

declare global {
  interface Window {
    lockstep: { report: () => Report };
  }
}

/** The page's own suites, as far as they have come. */
export function currentRun(): Run {
  const comparisons = pageRuns()
    .filter(isLoaded)
    .map(({ loaded }) => loaded.comparison);
  return { environment, comparisons, title: pageIndex.title };
}

/** What a driver needs: `<html data-run>` and `window.lockstep`. */
export function serveAutomation(): void {
  window.lockstep = {
    report() {
      // A report that quietly lacked a suite could pass for a clean one.
      const broken = pageRuns().find(({ phase }) => phase === 'broken');
      if (broken) throw new Error(`the suite ${broken.id} could not be loaded: ${broken.problem}`);
      return toReport(currentRun());
    },
  };
  useRuns.subscribe(({ phase }, before) => {
    if (phase !== before.phase) document.documentElement.dataset.run = phase;
  });
}
