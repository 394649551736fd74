import type { ColumnInfo } from '../../model/column.ts';
import { UNKNOWN_VERSION } from '../../model/column.ts';
import { useRoute } from '../links/navigation.ts';
import { environment } from '../run/here.ts';
import { findRun } from '../run/store.ts';
import { show } from '../ui/text.ts';

/** What gave a column's answers, in a few words. */
export function makerOf({ kind, version, source, platform }: ColumnInfo): string {
  if (kind === 'live' && platform) return show(runtimeInView());
  if (version === UNKNOWN_VERSION) return show(source ?? '');
  // A bare revision number names no program, and would hide whose answers these are.
  if (kind === 'recorded' && source && /^\d+$/.test(version)) return show(source);
  return show(/^[\d.]+$/.test(version) ? `v${version}` : version);
}

export function provenanceOf({ kind, version, source }: ColumnInfo): string {
  const how = kind === 'live' ? `Run live in ${runtimeInView()}` : 'Recorded';
  const which = version === UNKNOWN_VERSION ? '' : ` Version: ${version}.`;
  return show(`${how}${source ? `: ${source.replace(/\.$/, '')}` : ''}.${which}`);
}

/** A visitor's report was made somewhere else. */
export function runtimeInView(): string {
  return (findRun(useRoute.getState().suite)?.recordedIn ?? environment).runtime;
}
