import type { ColumnInfo } from '../../core/compare/column.ts';
import { UNKNOWN_VERSION } from '../../core/compare/recording.ts';
import { environment } from '../run/here.ts';
import { show } from '../ui/text.ts';

/** What gave a column's answers, in a few words. */
export function makerOf({ kind, version, source, platform }: ColumnInfo): string {
  if (kind === 'live' && platform) return show(environment.runtime);
  if (version === UNKNOWN_VERSION) return show(source ?? '');
  return show(/^[\d.]+$/.test(version) ? `v${version}` : version);
}

export function provenanceOf({ kind, version, source }: ColumnInfo): string {
  const how = kind === 'live' ? `Run live in ${environment.runtime}` : 'Recorded';
  const which = version === UNKNOWN_VERSION ? '' : ` Version: ${version}.`;
  return show(`${how}${source ? `: ${source.replace(/\.$/, '')}` : ''}.${which}`);
}
