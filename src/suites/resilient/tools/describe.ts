import { fromUtf8 } from '../../../model/bytes.ts';
import type { NamedText, Panel } from '../../../model/tools.ts';
import type { Answer, Vector } from '../../../model/vector.ts';
import { COMPILED, FELL_BACK } from '../jit/notes.ts';
import { GOLDEN_COLUMN } from './import.ts';

const NO_GOLDEN = 'This program has none, so the backends are held only to each other.';

export function describe(vector: Vector, answers: Record<string, Answer>): Panel[] {
  const outputs = Object.entries(answers).flatMap(([name, { artifacts }]): NamedText[] =>
    artifacts?.stdout ? [{ name, text: fromUtf8(artifacts.stdout) }] : [],
  );
  const golden = outputs.find(({ name }) => name === 'rz' || name === GOLDEN_COLUMN);
  const others = outputs.filter((output) => output !== golden);
  const shown = others[0] ?? golden;

  const panels: Panel[] = [{ kind: 'code', title: 'Source', text: fromUtf8(vector.payload) }];
  if (shown) panels.push({ kind: 'code', title: `Output of ${shown.name}`, text: shown.text });
  if (shown && !golden) panels.push({ kind: 'text', title: 'Golden output', text: NO_GOLDEN });
  // An edited program has no golden output, so the columns are held to the first of them.
  const before = golden ?? shown;
  const differing = others.filter(({ text }) => text !== before?.text);
  for (const after of differing.length === 0 && golden ? others.slice(0, 1) : differing) {
    const title = `${after.name} against ${golden ? 'the golden output' : before!.name}`;
    panels.push({ kind: 'diff', title, before: terminated(before!), after: terminated(after) });
  }
  if (answers.jit) panels.push({ kind: 'text', title: 'JIT', text: explainJit(answers.jit.note) });
  return panels;
}

/** Normalised output has no final LF, so its last line would differ from the same line elsewhere. */
function terminated({ name, text }: NamedText): NamedText {
  return { name, text: text && `${text}\n` };
}

function explainJit(note = ''): string {
  const [route = '', ...outcome] = note.split('; ');
  if (route === COMPILED) return 'Compiled: the whole program ran as WebAssembly.';
  if (!route.startsWith(FELL_BACK)) return `Not compiled, and not run: ${outcome.join('; ')}.`;
  return `Not compiled, because ${route.slice(FELL_BACK.length)}. It ran on vm.`;
}
