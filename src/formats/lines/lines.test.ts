import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { textFile } from '../../testing/comparison.ts';
import { utf8 } from '../../model/bytes.ts';
import { recordedColumn } from './recording.ts';
import { Corpus } from '../../model/corpus.ts';
import { InputError } from '../../model/errors.ts';
import { readPins, readRequirements, readSightings } from './read-tables.ts';
import { readVectors } from './read-vectors.ts';
import { LineSplitter } from './scan.ts';
import { readTranscript } from './transcript.ts';
import { formatVector } from '../../model/vector-line.ts';
import { formatAnswer } from './write.ts';

const FIELDS = ['x', 'y'];
const VECTORS = '# comment\nV\ta\tg\top\t00ff\nV\té\tg\top\t-\n';
const ANSWERS = '#F\tx\ty\n#A\ta\ty\t00ff\nR\ta\tOK\t-\nR\té\tNO\t2\n';

function corpusOf(file, options) {
  const corpus = new Corpus(options);
  readVectors(file, corpus);
  return corpus;
}

function answersOf(file, corpus = corpusOf(textFile(VECTORS)), covers) {
  const column = recordedColumn({ name: 'it' }, [readTranscript(file, corpus)], {
    fields: FIELDS,
    covers,
  });
  return corpus.ids.map((_, row) => column.answer(row, FIELDS) ?? column.state(row));
}

describe.each([
  ['CRLF', (text) => utf8(text.replaceAll('\n', '\r\n'))],
  ['CR alone', (text) => utf8(text.replaceAll('\n', '\r'))],
  ['a byte-order mark', (text) => utf8(`\ufeff${text}`)],
  ['UTF-16LE', (text) => Buffer.from(`\ufeff${text}`, 'utf16le')],
  ['UTF-16BE', (text) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16()],
  ['blank lines', (text) => utf8(text.replaceAll('\n', '\n\n \t\n'))],
  ['no final newline', (text) => utf8(text.trimEnd())],
  ['trailing empty columns', (text) => utf8(text.replaceAll('\n', '\t\t\t\n'))],
  ['upper-case hex with 0x', (text) => utf8(text.replace('00ff', '0x00FF'))],
])('a file with %s', (_, save) => {
  test('gives the same corpus', () => {
    const corpus = corpusOf({ path: 'saved', bytes: save(VECTORS) });
    expect([...corpus.text()]).toEqual(['V\ta\tg\top\t00ff\nV\té\tg\top\t-\n']);
  });
  test('gives the same answers', () => {
    expect(answersOf({ path: 'saved', bytes: save(ANSWERS) })).toEqual([
      { fields: { x: 'OK', y: '-' }, note: '', artifacts: { y: Uint8Array.of(0, 255) } },
      { fields: { x: 'NO', y: '2' }, note: '' },
    ]);
  });
});

test.each([
  ['V b g op 00', 'separated by spaces'],
  ['V,b,g,op,00', 'separated by commas'],
  ['V\tb\tg\top\t000', 'odd-length hex'],
  ['V\tb\tg\top\t0g', 'not hex: "g" at digit 2'],
  ['V\tb\tg\top', 'no payload'],
  ['V\tb\tg\top\t00\t00', 'too many columns'],
  ['V\ta\tg\top\t00', 'the id "a" is repeated'],
  ['R\ta\tOK', 'expected a vector'],
])('the vector line %j is refused', (line, cause) => {
  expect(() => corpusOf(textFile(VECTORS + line))).toThrow(new RegExp(`^file.tsv:4: .*${cause}`));
});

test.each([
  ['R a OK 1', 'separated by spaces'],
  ['R\ta\tOK', '"y" is empty or missing'],
  ['R\ta\t\t1\tnote', '"x" is empty'],
  ['R\ta\tOK\t1\tnote\tmore', 'found 4 columns'],
  ['R\té\tOK\t1', 'is repeated \\(first on line 1\\)'],
  ['#A\ta\ty\t0', 'odd-length hex'],
])('the answer line %j is refused', (line, cause) => {
  expect(() => answersOf(textFile(`R\té\tOK\t1\n${line}`))).toThrow(
    new RegExp(`^file.tsv:2: .*${cause}`),
  );
});

test('the limits are named', () => {
  expect(() => corpusOf(textFile(VECTORS), { maxVectors: 1 })).toThrow(
    'file.tsv:3: past the limit of 1 vectors',
  );
  expect(() => answersOf(textFile(`R\ta\tOK\t${'é'.repeat(2 ** 23 + 1)}`))).toThrow(
    'limit of 16 MiB',
  );
  expect(() => corpusOf(textFile(`V\ta\tg\top\t${'00'.repeat(2 ** 27 + 1)}`))).toThrow(
    'limit of 128 MiB',
  );
});

test('bytes that are not UTF-8 are allowed in a note only', () => {
  const cut = (text) => ({ path: 'cut', bytes: utf8(text).slice(0, -1) });
  expect(answersOf(cut('R\ta\tOK\t1\té'))[0].note).toBe('\ufffd');
  expect(() => answersOf(cut('R\ta\tOK\té'))).toThrow(
    'cut:1: a value has bytes that are not UTF-8',
  );
});

test('a recording is absent outside its covers and its #F line, and in error for a missing row', () => {
  const file = textFile('#F\ty\nR\ta\t7\nR\tstranger\t8\n');
  expect(answersOf(file)).toEqual([{ fields: { y: '7' }, note: '' }, 'error']);
  expect(answersOf(file, undefined, ['a*'])[1]).toBe('absent');
});

const word = fc.string({ unit: 'grapheme', minLength: 1 }).filter((text) => text.trim() !== '');

test('lines survive a round trip', () => {
  const vector = fc.record({ id: word, group: word, op: word, payload: fc.uint8Array() });
  const answer = fc.record({
    fields: fc.record({ x: word, y: word }),
    note: word,
    artifacts: fc.record({ y: fc.uint8Array() }),
  });
  fc.assert(
    fc.property(vector, answer, (written, given) => {
      const corpus = corpusOf(textFile(formatVector(written)));
      expect(corpus.vector(0)).toEqual(written);
      expect(answersOf(textFile(formatAnswer(written.id, given, FIELDS)), corpus)).toEqual([given]);
    }),
    { seed: 1 },
  );
});

test('where chunks are cut changes no line', () => {
  fc.assert(
    fc.property(fc.array(word), fc.integer({ min: 1, max: 9 }), (lines, size) => {
      const heard = [];
      const splitter = new LineSplitter((line) => heard.push(line));
      const bytes = utf8(lines.join('\r\n'));
      for (let start = 0; start < bytes.length; start += size)
        splitter.push(bytes.subarray(start, start + size));
      splitter.flush();
      expect(heard).toEqual(lines);
    }),
    { seed: 2 },
  );
});

test.each([corpusOf, answersOf, readPins, readRequirements, readSightings])(
  '%o only ever refuses cleanly',
  (read) => {
    const piece = fc.constantFrom(
      '\nV\t',
      '\nR\ta\t',
      '\nX\t',
      '\nQ\t',
      '\nS\t',
      '\n#F\t',
      '\n#A\ta\t',
      '\t',
      'a\t',
      '00',
      '*\t',
      '\r',
      '\0',
    );
    const bytes = fc.oneof(
      fc.uint8Array(),
      fc.array(piece).map((pieces) => utf8(pieces.join(''))),
    );
    let refusals = 0;
    fc.assert(
      fc.property(bytes, (content) => {
        try {
          read({ path: 'input', bytes: content });
        } catch (error) {
          refusals++;
          expect(error).toBeInstanceOf(InputError);
          expect(error.message).toMatch(/^input:\d+: /);
        }
      }),
      { seed: 3, numRuns: 500 },
    );
    expect(refusals).toBeGreaterThan(100);
  },
);
