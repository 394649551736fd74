// The fenced examples in a specification's text, as CommonMark's spec.txt has them.
import { InputError } from '../../model/errors.ts';
import type { Json, JsonObject } from '../../model/json.ts';

export function parseExamples(text: string, file: string): Json {
  const lines = text.split(/\r\n?|\n/);
  const examples: JsonObject[] = [];
  let section = '';
  for (let at = 0; at < lines.length; at++) {
    section = /^#{1,6}[ \t](.*)/.exec(lines[at]!)?.[1]!.trim() ?? section;
    const [, fence, info = ''] = /^(`{3,}(?!.*`)|~{3,})(.*)/.exec(lines[at]!) ?? [];
    if (!fence) continue;

    const [kind, ...extensions] = info.trim().split(/\s+/);
    const closes = (line: string): boolean =>
      line.startsWith(fence) && line.replaceAll(fence[0]!, '').trim() === '';
    const start = ++at;
    while (at < lines.length && !closes(lines[at]!)) at++;
    const place = { file, line: start };
    if (at === lines.length) throw new InputError('this fence is never closed', place);
    if (kind !== 'example') continue;

    const body = lines.slice(start, at);
    const dot = body.findIndex((line) => line.trimEnd() === '.');
    if (dot < 0) throw new InputError('this example has no line "." after its input', place);
    const [input, output] = [textOf(body.slice(0, dot)), textOf(body.slice(dot + 1))];
    examples.push({ input, output, section, number: examples.length + 1, extensions });
  }
  return examples;
}

/** An arrow stands for a tab. */
function textOf(lines: string[]): string {
  return lines.map((line) => `${line.replaceAll('→', '\t')}\n`).join('');
}
