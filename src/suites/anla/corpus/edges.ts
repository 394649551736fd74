import { concatBytes, utf8 } from '../../../model/bytes.ts';
import type { Vector } from '../../../model/vector.ts';
import { FOOTER, FOOTER_SIZE, FRAME, HEADER_SIZE, setUint } from '../format/layout.ts';
import { BYTE_EXACT } from '../ops/envelope.ts';
import { patchMembers } from '../tools/json-text.ts';
import { redeclare, storedZlib } from '../tools/recode.ts';
import { openDraft, seal } from '../tools/seal.ts';
import { withCrc } from '../writer/blocks.ts';

/**
 * Damage to `base`, an archive of one stored file, and envelopes that no fixture should hold.
 * The ids that start with `ruled-` are answered in ruling.tsv.
 */
export function edgeCases(base: Uint8Array): Vector[] {
  const members = (parent: (string | number)[], values: Record<string, string>): Uint8Array => {
    const draft = openDraft(base)!;
    draft.manifest = patchMembers(draft.manifest, parent, values);
    return seal(draft);
  };
  const withPath = (path: string): Uint8Array => members(['objects', 0], { path });
  const zlib = (damage: (stream: Uint8Array) => Uint8Array, declared = {}): Uint8Array => {
    const draft = openDraft(base)!;
    const chunk = draft.chunks[0]!;
    chunk.payload = damage(storedZlib(chunk.payload));
    redeclare(draft, chunk, { codec: 'deflate', ...declared });
    return seal(draft);
  };
  const edited = (edit: (archive: Uint8Array) => void): Uint8Array => {
    const archive = new Uint8Array(base);
    edit(archive);
    withCrc(archive.subarray(-FOOTER_SIZE));
    return archive;
  };
  const flip = (at: number) => (stream: Uint8Array) => stream.with(at, stream.at(at)! ^ 1);
  const twice = (stream: Uint8Array): Uint8Array => concatBytes([stream, stream]);

  const archives: [id: string, group: string, archive: Uint8Array][] = [
    ['edge-cut-to-120-bytes', 'T-HDR', base.slice(0, 120)],
    ['edge-format-version-0.2', 'T-MAN', members([], { format_version: '0.2' })],
    ['edge-path-unc', 'T-PTH', withPath('\\\\server\\share\\a')],
    ['edge-path-drive', 'T-PTH', withPath('C:/a')],
    ['edge-path-empty-component', 'T-PTH', withPath('a//b')],
    ['edge-path-dotdot-inside', 'T-PTH', withPath('a/../../b')],
    ['edge-path-final-line-feed', 'T-PTH', withPath('..\n')],
    ['edge-raw-size-2p40', 'T-BMB', zlib((stream) => stream, { raw_size: 2 ** 40 })],
    ['edge-inflates-one-byte-over', 'T-BMB', zlib((stream) => stream, { raw_size: 8 })],
    [
      'edge-footer-offset-2p53',
      'T-FTR',
      edited((bytes) =>
        setUint(bytes.subarray(-FOOTER_SIZE), FOOTER.manifest_record_offset, 2 ** 53),
      ),
    ],
    [
      'edge-payload-length-2p63',
      'T-REC',
      edited((bytes) => setUint(bytes.subarray(HEADER_SIZE), FRAME.payload_length, 2 ** 63)),
    ],
    ['edge-too-long-then-bad-adler', 'T-BMB', zlib(flip(-1), { raw_size: 4 })],
    ['edge-too-long-then-trailing', 'T-BMB', zlib(twice, { raw_size: 4 })],
    ['ruled-zlib-same-stream-twice', 'T-CHK', zlib(twice)],
    ['ruled-zlib-bad-nlen', 'T-CHK', zlib(flip(5))],
  ];
  const envelopes: [id: string, group: string, file: object][] = [
    ['edge-repeat-2p53', 'T-BMB', { repeat: { pattern_base64: 'AA==', length: 2 ** 53 - 1 } }],
    ['edge-lcg-over-128-mib', 'T-BMB', { lcg: { seed: 1, length: 2 ** 27 + 1 } }],
    ['edge-two-content-members', 'T-REP', { text: 'a', base64: 'Yg==' }],
    ['edge-mtime-leading-zeros', 'T-REP', { text: 'a', mtime_ns: '-007' }],
  ];
  return [
    ...archives.map(([id, group, payload]) => ({ id, group, op: 'verify', payload })),
    ...envelopes.map(([id, group, file]) => ({ id, group, op: 'pack', payload: envelope(file) })),
  ];
}

function envelope(file: object): Uint8Array {
  return utf8(
    JSON.stringify({
      tree: { name: 'edge', directories: [], files: [{ path: 'a', ...file }] },
      plan: { compression: 'store' },
      uuid: '10c857e9'.repeat(4),
      created_ns: '0',
      [BYTE_EXACT]: true,
    }),
  );
}
