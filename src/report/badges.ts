import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex } from '@noble/hashes/utils.js';
import { utf8 } from '../model/bytes.ts';
import type { Comparison } from '../model/comparison.ts';
import { visible } from '../model/escape.ts';
import { totalOf, type Score } from '../model/scores.ts';
import { formatCount, shorten } from '../model/words.ts';
import { describePasses, standingsOf } from './standings.ts';

/** The Shields endpoint format, which allows no member of ours. */
export interface Badge {
  schemaVersion: 1;
  label: string;
  message: string;
  color: string;
}

const LONGEST_NAME = 80;
const PLAIN_NAME = /^\w([\w.@+-]*[\w+-])?$/;
const WINDOWS_DEVICE = /^(con|prn|aux|nul|com\d|lpt\d)(\.|$)/i;

/** By column name. An expected column is not under test, and has none. */
export function badgesOf(comparison: Comparison): Map<string, Badge> {
  const { size } = comparison.corpus;
  const isFiltered = comparison.setup.selection?.filter !== undefined;
  return new Map(
    standingsOf(comparison).ranking.map(({ column: { name }, score }) => {
      const total = totalOf(score);
      const limits = [
        ...(total < size ? [`${formatCount(size - total)} not covered`] : []),
        ...(isFiltered ? ['filtered'] : []),
      ];
      const badge: Badge = {
        schemaVersion: 1,
        label: visible(shorten(name, LONGEST_NAME)),
        message: [`passes ${describePasses(score)}`, ...limits].join(', '),
        color: colourOf(score, limits.length === 0),
      };
      return [name, badge];
    }),
  );
}

function colourOf(score: Score, isWhole: boolean): string {
  const share = score.pass / totalOf(score);
  if (share === 1) return isWhole ? 'brightgreen' : 'blue';
  if (score.pass + score.fail + score.error + score.known === 0) return 'lightgrey';
  return share >= 0.9 ? 'yellow' : share >= 0.5 ? 'orange' : 'red';
}

/** A name that any file system takes, and that none of `others` gets even where case is ignored. */
export function fileNameOf(name: string, others: readonly string[]): string {
  const lower = name.toLowerCase();
  const clashes = name !== lower && others.some((it) => it !== name && it.toLowerCase() === lower);
  const isPlain = PLAIN_NAME.test(name) && name.length <= LONGEST_NAME;
  if (isPlain && !clashes && !WINDOWS_DEVICE.test(name)) return name;
  const readable = name.replace(/[^\w@+-]+/g, '_').slice(0, LONGEST_NAME);
  return `${readable}~${bytesToHex(sha256(utf8(name))).slice(0, 12)}`;
}
