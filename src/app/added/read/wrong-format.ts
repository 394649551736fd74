// Files that people drop in good faith, in a format that the page does not read.
import { decodeTextFile } from '../../../model/bytes.ts';
import { InputError } from '../../../model/errors.ts';
import type { InputFile } from '../../../model/tools.ts';

const HEAD_BYTES = 8192;
const DROP_JSON = 'Drop the JSON report of that run, from --format json or Export JSON.';

const OWN_OUTPUT: [mark: RegExp, cause: string][] = [
  [
    /^\s*<!doctype html>.*<meta[^>]*content="Runs test vectors through/is,
    'it is a Lockstep page or HTML report. Open it in a tab of its own, or use Export JSON there and drop that file.',
  ],
  [
    /^\s*(<\?xml[^>]*>\s*)?<testsuites\b[^>]*\btests=/,
    `it is a JUnit report, which lacks the answers. ${DROP_JSON}`,
  ],
  [
    /^\s*# .*\s+Lockstep \d\S* on /,
    `it is a Markdown report, which is only a summary. ${DROP_JSON}`,
  ],
  [
    /^([^\t\n]*\n){0,4}?(\p{Cc}\[[\d;]*m)*Lockstep \d\S* on /u,
    `it is a text report, which is only a summary. ${DROP_JSON}`,
  ],
];

const ARCHIVES: [kind: string, magic: string, offset?: number][] = [
  ['zip', 'PK\x03\x04'],
  ['zip', 'PK\x05\x06'],
  ['gzip', '\x1f\x8b'],
  ['bzip2', '1AY&SY', 4],
  ['xz', '\xfd7zXZ'],
  ['Zstandard', '\x28\xb5\x2f\xfd'],
  ['7z', '7z\xbc\xaf'],
  ['RAR', 'Rar!\x1a'],
  ['tar', 'ustar', 257],
];

/** Why a report of Lockstep's in another format than JSON is refused. */
export function ownOutput({ path, bytes }: InputFile): InputError | undefined {
  const head = decodeTextFile(bytes.subarray(0, HEAD_BYTES));
  const [, cause] = OWN_OUTPUT.find(([mark]) => mark.test(head)) ?? [];
  return cause === undefined ? undefined : new InputError(cause, { file: path });
}

export function archive({ path, bytes }: InputFile): InputError | undefined {
  const head = String.fromCharCode(...bytes.subarray(0, 512));
  const [kind] = ARCHIVES.find(([, magic, offset]) => head.startsWith(magic, offset)) ?? [];
  if (kind === undefined) return undefined;
  const cause = /\.(xlsx|ods)$/i.test(path)
    ? 'it is a spreadsheet. Save it as CSV, and drop that.'
    : `it is an archive (${kind}). Unpack it, and drop the files or the folder.`;
  return new InputError(cause, { file: path });
}
