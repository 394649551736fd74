import { parseAst, Visitor } from 'vite';

/** `test`, `it` or `describe`, with any modifiers that let it run. */
const DECLARES = /^(test|it|describe)(\.(each|skipIf|runIf)\(.*\))*$/s;
/** A title such as `ID: words`, or `ID, ID: words`. */
const NAMES_IDS = /^['"`]([\w.-]+(?:, [\w.-]+)*): /;

/** The requirement ids that start the titles of a file's tests, where those tests assert something. */
export function requirementsTestedIn(source: string): string[] {
  const textOf = ({ start, end }: { start: number; end: number }): string =>
    source.slice(start, end);
  const ids: string[] = [];
  new Visitor({
    CallExpression({ callee, arguments: [title, ...rest] }) {
      if (!title || !DECLARES.test(textOf(callee))) return;
      if (!rest.some((body) => /\bexpect[\w.]*\(/.test(textOf(body)))) return;
      ids.push(...(NAMES_IDS.exec(textOf(title))?.[1]?.split(', ') ?? []));
    },
  }).visit(parseAst(source, { lang: 'ts' }));
  return ids;
}
