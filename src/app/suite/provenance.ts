import type { ColumnInfo } from '../../model/column.ts';
import { UNKNOWN_VERSION } from '../../model/column.ts';
import { useRoute } from '../links/navigation.ts';
import { environment, isRecording } from '../run/here.ts';
import { findRun } from '../run/store.ts';
import { show } from '../ui/text.ts';

/** What gave a column's answers, in a few words. */
export function makerOf(info: ColumnInfo): string {
  const { kind, version, source, platform, implementation } = info;
  if (implementation && info.environment) return show(info.environment);
  if (kind === 'live' && platform) return show(runtimeInView());
  if (version === UNKNOWN_VERSION) return show(source ?? '');
  // A bare revision number names no program, and would hide whose answers these are.
  if (kind === 'recorded' && source && /^\d+$/.test(version)) return show(source);
  return show(/^[\d.]+$/.test(version) ? `v${version}` : version);
}

export function versionOf({ version }: ColumnInfo): string {
  return version === UNKNOWN_VERSION ? '' : show(version, 60);
}

/** Whether a column ran here or was recorded, and where. */
export function originOf({ kind, environment: place, aside, date }: ColumnInfo): string {
  if (kind === 'recorded' || aside)
    return show(`Recorded${place ? ` in ${place}` : ''}${date ? ` on ${date}` : ''}`);
  const ranElsewhere = isRecording || findRun(useRoute.getState().suite)?.recordedIn;
  return show(`${ranElsewhere ? 'Ran' : 'Live'} in ${place ?? runtimeInView()}`);
}

export function provenanceOf(info: ColumnInfo): string {
  const { kind, version, source, environment: place } = info;
  const how = kind === 'live' ? `Run live in ${place ?? runtimeInView()}` : originOf(info);
  const which = version === UNKNOWN_VERSION ? '' : ` Version: ${version}.`;
  return show(`${how}${source ? `: ${source.replace(/\.$/, '')}` : ''}.${which}`);
}

/** A visitor's report was made somewhere else. */
export function runtimeInView(): string {
  return (findRun(useRoute.getState().suite)?.recordedIn ?? environment).runtime;
}
