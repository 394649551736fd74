import { fromUtf8, utf8 } from '../../../model/bytes.ts';
import type { Random } from '../../../model/random.ts';
import type { Vector } from '../../../model/vector.ts';
import { tokenize, type Token } from '../syntax/lexer.ts';
import { generateProgram } from './generate.ts';
import { ARITHMETIC, COMPARISONS, LITERALS, VALUE_TYPES, type ValueType } from './vocabulary.ts';

const INTERCHANGEABLE = [ARITHMETIC, COMPARISONS, ['&&', '||'], ['break', 'continue']];
/** A loop's bound of a million would make each of its mutants slow. */
const LARGE_COUNT = /\b\d{5,7}\b/g;

/** A fresh program, or this one with a few tokens or lines changed so that it mostly still parses. */
export function mutate({ payload }: Vector, random: Random): Uint8Array {
  if (random.oneIn(4)) return utf8(generateProgram(random));
  let source = fromUtf8(payload).replace(LARGE_COUNT, (digits) => digits.slice(0, 2));
  for (let edits = random.between(1, 3); edits > 0; edits--) {
    source = (random.oneIn(4) ? editLine : editToken)(source, random);
  }
  return utf8(source);
}

function editToken(source: string, random: Random): string {
  const tokens = tokenize(source);
  const names = tokens.filter(({ kind }) => kind === 'name').map(({ text }) => text);
  const editable = outsideLoopControl(tokens).filter((token) => isEditable(token));
  if (editable.length === 0) return source;
  const token = random.pick(editable);
  const { offset, text } = token;
  return (
    source.slice(0, offset) + replacement(token, names, random) + source.slice(offset + text.length)
  );
}

/** Leaves out loop conditions and assignments to their variables, so that loops go on ending. */
function outsideLoopControl(tokens: Token[]): Token[] {
  const counters = new Set<string>();
  let closer: string | undefined;
  return tokens.filter(({ kind, text }, index) => {
    if (text === 'while') closer = '{';
    else if (text === closer) closer = undefined;
    else if (closer === '{' && kind === 'name') counters.add(text);
    else if (counters.has(text) && tokens[index + 1]?.text === '=') closer = ';';
    return closer === undefined;
  });
}

function literalType({ kind, text }: Token): ValueType | undefined {
  return LITERALS.bool.includes(text) ? 'bool' : VALUE_TYPES.find((type) => type === kind);
}

function alternativesTo({ text }: Token): string[] | undefined {
  return INTERCHANGEABLE.find((group) => group.includes(text));
}

function isEditable(token: Token): boolean {
  return token.kind === 'name' || (literalType(token) ?? alternativesTo(token)) !== undefined;
}

function replacement(token: Token, names: string[], random: Random): string {
  const type = literalType(token);
  if (!type) return random.pick(alternativesTo(token) ?? names);
  if (names.length > 0 && random.oneIn(6)) return random.pick(names);
  return random.pick(LITERALS[random.oneIn(4) ? random.pick(VALUE_TYPES) : type]);
}

/** Repeats, moves, drops or wraps a line that is whole statements, and no assignment or jump. */
function editLine(source: string, random: Random): string {
  const lines = source.split('\n');
  const whole = [...lines.keys()].filter((index) => /^\s*(let |\w+\()[^{}]*;$/.test(lines[index]!));
  if (whole.length === 0) return source;
  const [from, to] = [random.pick(whole), random.pick(whole)];
  const line = lines[from]!;
  const wrapped = [`if true { ${line} }`, `unsafe { ${line} }`, `fn w() { ${line} } println(w());`];
  lines[from] = random.pick([line, '', ...wrapped]);
  if (random.oneIn(2)) lines[to] = `${line}\n${lines[to]}`;
  return lines.join('\n');
}
