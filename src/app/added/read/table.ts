// A dropped table, as its description would have it read.
import {
  NONE,
  type Choices,
  type Description,
  type Question,
} from '../../../formats/sources/proposal.ts';
import { idFor, proposeSuite, tableFormat } from '../../../formats/sources/propose.ts';
import { isCorpusFile } from '../../../formats/sources/golden-layout.ts';
import { findFiles } from '../../../formats/sources/find-files.ts';
import { filesInMemory } from '../../../formats/files.ts';
import type { Cases } from '../../../engine/cases.ts';
import { messageOf } from '../../../model/errors.ts';
import type { InputFile } from '../../../model/tools.ts';
import {
  OK,
  OUTPUT,
  REFUSED,
  valueOfBytes,
  VERDICT,
  type FieldType,
} from '../../../model/types.ts';
import { shorten } from '../../../model/words.ts';
import type { Source } from '../addition.ts';
import { readSource } from './source.ts';

const CASES_SHOWN = 3;
const MOST_SHOWN = 160;

/** What the visitor has settled. The rest is proposed. */
export interface Picks extends Choices {
  id?: string;
  group?: string;
}

export interface Preview {
  /** The members of its cases, each with a value. */
  members: [name: string, example: string][];
  notes: string[];
  question?: Question;
  description?: Source['description'];
  /** Why the description cannot be used. */
  problem?: string;
  size: number;
  cases: { id: string; group: string; input: string; expected: string }[];
}

export function isTable(file: InputFile): boolean {
  return (
    file.bytes.length > 0 &&
    isCorpusFile(file.path) &&
    tableFormat(file.path, () => file.bytes) !== undefined
  );
}

/** Throws if the files hold no cases, or the picks name what they lack. */
export async function previewTable(files: InputFile[], picks: Picks): Promise<Preview> {
  const path = placeOf(files);
  const proposal = proposeSuite(filesInMemory(files), path, picks);
  const { examples: members = [], notes, question } = proposal;
  const preview: Preview = { members, notes, question, size: 0, cases: [] };
  if (!proposal.description) return preview;
  const { types, vectors } = proposal.description;
  const description = {
    id: idFor(path),
    types,
    vectors: vectors.map((it) => withPicks(it, picks, path === '.' ? files : undefined)),
  };
  try {
    const cases = await readSource({ kind: 'table', files, description });
    return {
      ...preview,
      description,
      notes: [...notes, ...cases.notices],
      size: cases.corpus.size,
      cases: firstCases(cases, types.input ?? 'bytes'),
    };
  } catch (error) {
    return { ...preview, description, problem: messageOf(error) };
  }
}

function placeOf(files: InputFile[]): string {
  const { path } = files[0]!;
  const [folder = ''] = path.split('/');
  if (files.length === 1) return path;
  return files.every((it) => it.path.startsWith(`${folder}/`)) ? folder : '.';
}

/** `loose` files are listed, because a glob would also match their neighbours on disk. */
function withPicks(
  source: Description['vectors'][0],
  picks: Picks,
  loose?: InputFile[],
): typeof source {
  if (typeof source === 'string') return source;
  const picked = { ...source };
  for (const label of ['id', 'group'] as const) {
    if (picks[label] !== undefined)
      picked[label] = picks[label] === NONE ? undefined : picks[label];
  }
  if (loose) picked.files = findFiles(source, filesInMemory(loose));
  return picked;
}

function firstCases({ corpus, recordings }: Cases, type: FieldType): Preview['cases'] {
  return corpus.ids.slice(0, CASES_SHOWN).map((id, row) => {
    const { [VERDICT]: verdict = OK, [OUTPUT]: output } =
      recordings[0]?.answers.get(id)?.fields ?? {};
    const expected = [verdict !== OK && verdict, verdict !== REFUSED && output]
      .filter(Boolean)
      .join(' ');
    return {
      id,
      group: corpus.group(row),
      input: shorten(valueOfBytes(type, corpus.vector(row).payload), MOST_SHOWN),
      expected: shorten(recordings[0]?.missing?.get(id) ?? expected, MOST_SHOWN),
    };
  });
}
