import type { Transcript } from '../../../formats/lines/transcript.ts';

export interface AnswerFile {
  transcript: Transcript;
  /** The name on its `#I` line. */
  author?: string;
}

export interface AnswerGroup {
  name: string;
  transcripts: Transcript[];
}

/**
 * Files are one column if they answer different vectors and have the same author, or else a word
 * of their names in common, as `px.expected.tsv` and `f.expected.tsv` have.
 */
export function groupAnswers(files: readonly AnswerFile[]): AnswerGroup[] {
  const groups: (AnswerGroup & { words: string[] })[] = [];
  for (const { transcript, author } of files) {
    const stem = stemOf(transcript.origin);
    const words = author === undefined ? stem.split(/[\s._/-]+/) : [author];
    const [best] = groups
      .filter(({ transcripts }) => !transcripts.some((other) => overlap(other, transcript)))
      .map((group) => ({ group, shared: group.words.filter((word) => words.includes(word)) }))
      .sort((a, b) => b.shared.length - a.shared.length);
    if (!best?.shared.length) {
      groups.push({ name: author ?? stem, words, transcripts: [transcript] });
      continue;
    }
    best.group.transcripts.push(transcript);
    Object.assign(best.group, { words: best.shared, name: best.shared.join('-') });
  }
  return groups;
}

function overlap(a: Transcript, b: Transcript): boolean {
  return a.tails.some((tail, row) => tail !== undefined && b.tails[row] !== undefined);
}

export function stemOf(path: string): string {
  return path.slice(path.lastIndexOf('/') + 1).replace(/(?<=.)\.[^.]*$/, '');
}
