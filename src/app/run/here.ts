import type { Environment } from '../../formats/report.ts';
import { LOCKSTEP_VERSION } from '../../model/version.ts';
import { pageIndex } from '../load/page-index.ts';
import { identify } from './environment.ts';

export const browser = identify(navigator.userAgent);

export const isRecording = pageIndex.recordedIn !== undefined;

/** Where the answers on show were given. */
export const environment: Environment = pageIndex.recordedIn ?? {
  lockstep: LOCKSTEP_VERSION,
  runtime: browser.runtime,
};
