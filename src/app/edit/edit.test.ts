import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { utf8 } from '../../model/bytes.ts';
import { comparisonOf } from '../../testing/comparison.ts';
import { extendWith, flipBit, insertZero, remove, setByte, truncate } from './changes.ts';
import { draftOf, redo, revise, undo } from './draft.ts';
import { asHex, asText, indented } from './notation.ts';
import { editedVector, trialOf } from './trial.ts';

const bytes = (...values) => Uint8Array.from(values);

test.each([
  ['truncate', truncate, [1]],
  ['remove', remove, [1, 3]],
  ['insert', insertZero, [1, 0, 2, 3]],
  ['extend', extendWith(9), [1, 2, 3, 9]],
  ['flip', flipBit(7), [1, 130, 3]],
  ['set', setByte(7), [1, 7, 3]],
])('%s makes new bytes and leaves the old ones', (_, change, expected) => {
  const before = bytes(1, 2, 3);
  expect([...change(before, 1)]).toEqual(expected);
  expect([...before]).toEqual([1, 2, 3]);
});

describe('a draft', () => {
  test('goes back and forth, and a new change ends the way forth', () => {
    const third = revise(revise(draftOf(bytes(1)), bytes(2)), bytes(3));
    expect(undo(undo(undo(third))).bytes).toEqual(bytes(1));
    expect(redo(undo(third))).toEqual(third);
    expect(redo(revise(undo(third), bytes(4))).bytes).toEqual(bytes(4));
  });

  test('takes typing as one step, and no change as none', () => {
    const typed = revise(revise(draftOf(bytes(1)), bytes(2)), bytes(3), true);
    expect(undo(typed).bytes).toEqual(bytes(1));
    expect(revise(typed, bytes(3))).toBe(typed);
  });

  test('from a link leads back to the original', () => {
    expect(undo(draftOf(bytes(2), bytes(1))).bytes).toEqual(bytes(1));
  });

  test('forgets its oldest steps', () => {
    let draft = draftOf(bytes());
    for (let length = 1; length <= 600; length++) draft = revise(draft, new Uint8Array(length));
    expect([draft.past.length, draft.past.at(-1)!.length]).toEqual([500, 100]);
  });
});

describe('a notation', () => {
  test('gives the same bytes back, if it is offered at all', () => {
    const unit = fc.constantFrom('a', '\r', '\n', '\r\n', '\0', '\ufeff', 'é', '😀');
    fc.assert(
      fc.property(fc.oneof(fc.uint8Array(), fc.string({ unit }).map(utf8)), (given) => {
        for (const notation of [asHex(given)!, asText(given) ?? asHex(given)!]) {
          expect(notation.text).not.toContain('\r');
          expect([...notation.parse(notation.text)]).toEqual([...given]);
          expect(notation.count(notation.text)).toBe(given.length);
        }
      }),
    );
  });

  test('of text keeps CRLF, and refuses mixed line ends and bad UTF-8', () => {
    expect(asText(utf8('a\r\n'))!.parse('b\nc\n')).toEqual(utf8('b\r\nc\r\n'));
    expect([asText(utf8('a\r\nb\n')), asText(bytes(0xc3))]).toEqual([undefined, undefined]);
  });

  test('of hex takes what people paste, and names what it cannot', () => {
    const { parse } = asHex(bytes())!;
    expect(parse('0xAB, 0x0c\n\tff00')).toEqual(bytes(0xab, 0x0c, 0xff, 0));
    expect(() => parse('abc')).toThrow('only one of its two digits');
    expect(() => parse('ag')).toThrow('"g" is not a hex digit');
  });
});

test('JSON is indented only where nothing else changes', () => {
  expect(indented('{"a":1}')).toBe('{\n  "a": 1\n}');
  for (const text of ['{"a":1,"a":2}', '[9007199254740993]', '[1.0]', '1', 'let']) {
    expect(indented(text)).toBeUndefined();
  }
});

describe('a trial', () => {
  const vector = editedVector('a', 'g', { op: 'op', payload: utf8('abc') });
  const pin = { implementation: 'y', id: '*', field: 'f', value: '2', reason: 'known' };
  const rows = { a: { x: '1', y: '2', rec: '1' }, b: { x: '1', rec: '1' } };
  const source = comparisonOf(rows, { pins: [pin] });

  test('is named after its bytes', () => {
    expect(vector.id).toBe('a-edit-ba7816bf');
  });

  test('has neither recordings nor exceptions', () => {
    const trial = trialOf(source, 0, vector);
    expect(trial.columns.map(({ name }) => name)).toEqual(['x', 'y']);
    trial.columns.forEach((column, index) => column.setValues(0, [`${index + 1}`], ''));
    expect([source.status(0), trial.status(0)]).toEqual(['known', 'fail']);
  });

  test('spares a column that does not cover the original', () => {
    const states = trialOf(source, 1, vector).columns.map((column) => column.state(0));
    expect(states).toEqual(['pending', 'absent']);
  });
});
