import type { NodeHost } from '../../host/node/node-host.ts';
import { openSuite } from '../../pack/folder.ts';
import { LocalRun } from '../../pack/local-run.ts';
import { createHash } from 'node:crypto';
import type { Command } from 'commander';
import { firstDifference, toHex } from '../../model/bytes.ts';
import { labelAt } from '../../model/diff/labels.ts';
import { printable } from '../../model/escape.ts';
import { alignColumns } from '../../report/align.ts';
import { type Palette } from '../../report/text.ts';
import type { InputFile } from '../../model/tools.ts';
import { readInputFile } from '../../host/node/files.ts';
import { withExample } from '../support/arguments.ts';
import { failIf } from '../support/exit.ts';
import { emitLines } from '../support/output.ts';
import { stdoutPalette } from '../support/terminal.ts';

const BYTES_PER_LINE = 16;
const LINES_AROUND = 1;

export function defineDiff(program: Command): void {
  const command = program
    .command('diff')
    .description('show where two files first differ; exits as cmp does')
    .argument('<a>')
    .argument('<b>')
    .option('--suite <suite>', 'name the structure at that offset')
    .action(diff);
  withExample(command, 'diff ours.bin theirs.bin --suite my-suite');
}

async function diff(pathA: string, pathB: string, { suite }: { suite?: string }): Promise<void> {
  const host = suite === undefined ? undefined : new LocalRun(openSuite(suite)).host;
  const files = [readInputFile(pathA), readInputFile(pathB)] as const;
  const offset = firstDifference(files[0].bytes, files[1].bytes);
  const summary = alignColumns(
    files.map(({ path, bytes }) => {
      const digest = createHash('sha256').update(bytes).digest('hex');
      return [path, `${bytes.length} bytes`, `SHA-256 ${digest}`];
    }),
  );
  if (offset < 0) return emitLines([...summary, 'The files are identical.']);

  failIf(true);
  const ended = files.find(({ bytes }) => bytes.length === offset);
  const where = ended ? `, where ${printable(ended.path)} ends` : '';
  await emitLines([
    ...summary,
    `First difference at offset ${offset} (0x${offset.toString(16)})${where}`,
    ...(host ? await structureAt(host, files, offset) : []),
    ...files.flatMap((file) => [
      '',
      printable(file.path),
      ...hexAround(file.bytes, offset, stdoutPalette()),
    ]),
  ]);
}

function structureAt(
  host: NodeHost,
  files: readonly InputFile[],
  offset: number,
): Promise<string[]> {
  return host.withTools(async (tools) => {
    const lines: string[] = [];
    for (const { path, bytes } of files) {
      const label = labelAt(await tools.label(bytes, {}), offset);
      lines.push(printable(`  in ${path}: ${label?.name ?? 'no known structure'}`));
    }
    return lines;
  });
}

/** The differing byte is in brackets, so that it stands out without colour too. */
function hexAround(bytes: Uint8Array, offset: number, palette: Palette): string[] {
  const line = Math.floor(offset / BYTES_PER_LINE);
  const end = Math.min(bytes.length, (line + LINES_AROUND + 1) * BYTES_PER_LINE);
  const lines: string[] = [];
  for (
    let start = Math.max(0, line - LINES_AROUND) * BYTES_PER_LINE;
    start < end;
    start += BYTES_PER_LINE
  ) {
    const row = bytes.subarray(start, start + BYTES_PER_LINE);
    const cells = Array.from({ length: BYTES_PER_LINE }, (_, index) => {
      const hex = toHex(row.subarray(index, index + 1)).padEnd(2);
      if (start + index === offset) return palette.bad(`[${hex}]`);
      return start + index === offset + 1 && index > 0 ? hex : ` ${hex}`;
    });
    const gap = offset === start + BYTES_PER_LINE - 1 ? ' ' : '  ';
    const text = String.fromCharCode(...row).replace(/[^ -~]/g, '.');
    lines.push(`  ${start.toString(16).padStart(8, '0')} ${cells.join('')}${gap}${text}`);
  }
  return lines;
}
