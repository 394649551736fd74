import type { Layout } from '../../model/types.ts';
import type { Corpus } from '../../model/corpus.ts';
import { InputError } from '../../model/errors.ts';
import type { Transcript } from './transcript.ts';
import type { ImportedRecording } from '../../model/tools.ts';
import { plural, quote } from '../../model/words.ts';
import { valueFault } from '../../model/check-answer.ts';
import { Column, UNKNOWN_VERSION, type ColumnInfo } from '../../model/column.ts';
import { transcribe } from './transcribe.ts';

const STALE =
  'the recording is stale: the op or payload has changed since. Record it again, with `lockstep record` or `lockstep eval`';

export interface RecordingRules extends Layout {
  covers?: readonly string[];
}

/** One column from the transcripts of one or more files, which share a corpus. */
export function recordedColumn(
  info: Omit<ColumnInfo, 'kind' | 'version'> & { version?: string },
  transcripts: readonly Transcript[],
  rules: RecordingRules,
): Column {
  const { corpus } = transcripts[0]!;
  const version = info.version ?? UNKNOWN_VERSION;
  const column = new Column({ ...info, kind: 'recorded', version }, corpus.size);
  column.restrict(corpus, rules.covers);
  transcripts.forEach((transcript, index) => {
    const refuse = (row: number, cause: string): never => {
      throw new InputError(cause, { file: transcript.origin, line: transcript.lineNumbers[row] });
    };
    for (const { tails, origin } of transcripts.slice(0, index)) {
      const row = tails.findIndex(
        (tail, at) => tail !== undefined && transcript.tails[at] !== undefined,
      );
      if (row >= 0) refuse(row, `the id ${quote(corpus.id(row))} is repeated (first in ${origin})`);
    }
    transcribe(transcript, column, { ...rules, allowAny: true, refuse });
    for (const row of transcript.staleRows) {
      if (transcript.tails[row] !== undefined && column.state(row) === 'answered')
        column.setError(row, STALE, 'stale');
    }
  });
  for (const row of column.pendingRows())
    column.setError(row, 'the recording has no row for it', 'omitted');
  return column;
}

/** Says how many recorded ids were ignored, if any were. */
export function ignoredIdsNotices(name: string, transcripts: readonly Transcript[]): string[] {
  const count = transcripts.reduce((total, { unknownIds }) => total + unknownIds.size, 0);
  if (count === 0) return [];
  return [`${name}: ignored ${plural(count, 'recorded id')} that the corpus lacks.`];
}

/** Imported answers, which need not be in a `Map`. */
export interface Recording extends Omit<ImportedRecording, 'answers'> {
  answers: Pick<ImportedRecording['answers'], 'get'>;
}

/** One column from imported answers. It is absent for the vectors and fields that they lack. */
export function importedColumn(
  { name, source, answers, missing, accepts }: Recording,
  corpus: Corpus,
  fields: readonly string[],
): Column {
  const column = new Column(
    { name, kind: 'recorded', role: 'expected', version: UNKNOWN_VERSION, source, accepts },
    corpus.size,
  );
  corpus.ids.forEach((id, row) => {
    const answer = answers.get(id);
    if (missing?.has(id)) return column.setError(row, missing.get(id)!, 'omitted');
    if (!answer) return column.setAbsent(row);
    for (const [field, value] of Object.entries(answer.fields)) {
      const fault = fields.includes(field)
        ? valueFault(value)
        : `is not one of ${fields.join(', ')}`;
      if (fault)
        throw new InputError(`${name}: the field ${quote(field)} of ${quote(id)} ${fault}`);
    }
    column.setValues(
      row,
      fields.map((field) => (Object.hasOwn(answer.fields, field) ? answer.fields[field]! : '')),
      answer.note ?? '',
    );
    if (answer.artifacts) column.setArtifacts(row, answer.artifacts);
  });
  return column;
}
