import type { Transcript } from '../../../formats/lines/transcript.ts';
import { authorOf, stemOf, type ColumnFile } from '../addition.ts';

export interface AnswerGroup {
  name: string;
  /** An `#I` line or the visitor gave its name, so more files can join it. */
  isNamed: boolean;
  transcripts: Transcript[];
}

/** Files are one column if they were given the same name, and answer different vectors. */
export function groupAnswers(files: readonly [ColumnFile, Transcript][]): AnswerGroup[] {
  const groups = storedByRelease(files.filter(([{ column }]) => column === undefined));
  for (const [file, transcript] of files) {
    if (file.column === undefined) continue;
    const name = file.column.trim() || authorOf(file);
    const group = groups.find((it) => it.isNamed && it.name === name && isApart(it, transcript));
    if (group) group.transcripts.push(transcript);
    else
      groups.push({ name: name ?? stemOf(file.path), isNamed: !!name, transcripts: [transcript] });
  }
  return groups;
}

export function isApart({ transcripts }: AnswerGroup, { tails }: Transcript): boolean {
  return transcripts.every((it) =>
    tails.every((tail, row) => tail === undefined || it.tails[row] === undefined),
  );
}

/** 0.1.0 stored no column with a file. It joined those whose names had a word in common. */
function storedByRelease(files: readonly [ColumnFile, Transcript][]): AnswerGroup[] {
  const groups: (AnswerGroup & { words: string[] })[] = [];
  for (const [file, transcript] of files) {
    const [author, stem] = [authorOf(file), stemOf(file.path)];
    const words = author === undefined ? stem.split(/[\s._/-]+/) : [author];
    const [best] = groups
      .filter((group) => isApart(group, transcript))
      .map((group) => ({ group, shared: group.words.filter((word) => words.includes(word)) }))
      .sort((a, b) => b.shared.length - a.shared.length);
    if (best?.shared.length) {
      best.group.transcripts.push(transcript);
      Object.assign(best.group, { words: best.shared, name: best.shared.join('-') });
    } else groups.push({ name: author ?? stem, isNamed: true, words, transcripts: [transcript] });
  }
  return groups;
}
