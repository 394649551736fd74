import { existsSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { isDirectory } from '../../host/node/files.ts';
import { inputAt } from '../../host/node/inputs.ts';
import { fromUtf8 } from '../../model/bytes.ts';
import type { ColumnInfo } from '../../model/column.ts';
import type { Comparison } from '../../model/comparison.ts';
import { InputError } from '../../model/errors.ts';
import { toJson } from '../../model/escape.ts';
import { badgesOf, fileNameOf } from '../../report/badges.ts';
import { cannotWrite, claimOutput, isClaimed } from './claim.ts';
import { earlierFile, writeWhole } from './output.ts';

/** Tells our badges from other files in their folder. */
const MARK = '<!-- A Lockstep badge -->\n';

interface BadgedSuite {
  id: string;
  columns: readonly ColumnInfo[];
}

const ours = new Set<string>();

/** Claims the files, and gives each suite's folder with its columns' paths, less the extension. */
export function claimBadges(
  directory: string,
  suites: readonly BadgedSuite[],
): { folder: string; stems: Map<string, string> }[] {
  const ids = suites.map(({ id }) => id);
  return suites.map(({ id, columns }) => {
    const folder = join(directory, fileNameOf(id, ids));
    const obstacle = [directory, folder].find((path) => existsSync(path) && !isDirectory(path));
    if (obstacle) throw new InputError('--badges needs a folder here', { file: obstacle });
    const names = columns.flatMap(({ name, role }) => (role === 'expected' ? [] : name));
    const stems = new Map(names.map((name) => [name, join(folder, fileNameOf(name, names))]));
    for (const stem of stems.values()) {
      if (!ours.has(stem)) for (const extension of ['.svg', '.json']) claimOutput(stem + extension);
      ours.add(stem);
    }
    return { folder, stems };
  });
}

export async function writeBadges(directory: string, comparisons: Comparison[]): Promise<void> {
  const { makeBadge } = await import('badge-maker');
  const places = claimBadges(
    directory,
    comparisons.map(({ id, columns }) => ({ id, columns: columns.map(({ info }) => info) })),
  );
  for (const [index, { folder, stems }] of places.entries()) {
    removeOthers(folder, new Set(stems.values()));
    for (const [name, badge] of badgesOf(comparisons[index]!)) {
      const { label, message, color } = badge;
      await writeWhole(
        `${stems.get(name)}.svg`,
        `${makeBadge({ label, message, color })}\n${MARK}`,
      );
      await writeWhole(`${stems.get(name)}.json`, `${toJson(badge)}\n`);
    }
  }
}

/** The badge of a column that has gone would go on looking current. */
function removeOthers(folder: string, current: ReadonlySet<string>): void {
  try {
    for (const file of existsSync(folder) ? readdirSync(folder) : []) {
      const stem = join(folder, file.replace(/\.svg$/, ''));
      if (!file.endsWith('.svg') || current.has(stem)) continue;
      const earlier = earlierFile(`${stem}.svg`);
      if (!earlier || !fromUtf8(earlier.bytes).endsWith(MARK)) continue;
      rmSync(earlier.path);
      const twin = `${stem}.json`;
      if (!inputAt(twin) && (ours.has(stem) || !isClaimed(twin))) rmSync(twin, { force: true });
    }
  } catch (error) {
    throw cannotWrite(folder, error);
  }
}
