import { valueFault } from '../../model/check-answer.ts';
import { Corpus } from '../../model/corpus.ts';
import { InputError } from '../../model/errors.ts';
import type { GeneratedFile } from '../../model/tools.ts';
import type { Answer } from '../../model/vector.ts';
import { quote } from '../../model/words.ts';
import { addVectors } from './read-vectors.ts';
import {
  formatAnswer,
  formatComment,
  formatFields,
  formatIdentity,
  formatRequirement,
} from './write.ts';

export function formatGeneratedFile(
  path: string,
  file: GeneratedFile,
  fields: readonly string[],
): string {
  const { comment, identity, vectors = [], answers, requirements = [] } = file;
  const corpus = new Corpus();
  addVectors(vectors, corpus, { file: path });
  const lines = [
    ...(comment === undefined ? [] : [formatComment(comment.trimEnd())]),
    ...(identity ? [formatIdentity(identity.name, identity.version, identity.source)] : []),
    ...corpus.ids.map((_, row) => corpus.line(row)),
    ...(answers ? answerLines(path, answers, fields) : []),
    ...requirements.map(formatRequirement),
  ];
  return `${lines.join('\n')}\n`;
}

/** The `#F` line names the fields that the answers have, so a recording may be of some only. */
function answerLines(
  file: string,
  answers: Map<string, Answer>,
  allFields: readonly string[],
): string[] {
  const fields = allFields.filter((field) =>
    [...answers.values()].some((answer) => field in answer.fields),
  );
  const lines = [...answers].map(([id, answer]) => {
    for (const field of fields) {
      const fault = valueFault(answer.fields[field]);
      if (fault)
        throw new InputError(`the field ${quote(field)} of ${quote(id)} ${fault}`, { file });
    }
    return formatAnswer(id, answer, fields);
  });
  return lines.length > 0 ? [formatFields(fields), ...lines] : [];
}
