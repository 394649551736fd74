import { expect, test } from 'vitest';
import { propose } from './propose.ts';

function suite(id, { fields = ['a', 'b'], ids = [], groups = [], isInView = false } = {}) {
  return {
    addition: { id: `~with-${id}`, suite: id, source: { kind: 'suite', files: [] }, columns: [] },
    title: id,
    fields,
    has: (wanted) => ids.includes(wanted),
    groups: new Set(groups),
    ops: new Set(['tx']),
    isOpaque: false,
    isInView,
  };
}

/** The suite that is chosen, `none` for a run without one, or `ask`. */
function place(found, ...targets) {
  const survey = { reports: [], corpora: [], answers: [], code: [], ...found };
  const [{ choices, chosen }] = propose(survey, targets, 0);
  return chosen === undefined ? 'ask' : (choices[chosen].addition.suite ?? 'none');
}

const corpus = (op, more = {}) => ({
  corpora: [
    {
      source: { kind: 'lines', files: [{ path: 'v' }] },
      sample: [{ id: 'x', group: 'P', op }],
      fields: [],
      answers: [],
      ...more,
    },
  ],
});
const answers = (ids, width = 3) => ({ file: { path: 'r', kind: 'answers' }, ids, width });

test('vectors go by ops, then by the shape of their answers, ids and groups', () => {
  const narrow = suite('narrow', { fields: ['a'] });
  expect(place(corpus('other'), narrow)).toBe('none');
  expect(place(corpus('tx'), narrow, suite('wide'))).toBe('ask');
  expect(place(corpus('tx', { answers: [answers(['x'])] }), narrow, suite('wide'))).toBe('wide');
  expect(place(corpus('tx', { fields: ['z'] }), narrow)).toBe('none');
  expect(place(corpus('tx'), narrow, suite('ids', { ids: ['x'] }))).toBe('ids');
  expect(place(corpus('tx'), narrow, suite('groups', { groups: ['P'] }))).toBe('groups');
});

test('answers go by ids, and a few in common are not enough', () => {
  const found = { answers: [answers(['x', 'y', 'z'])] };
  const most = { ids: ['x', 'y'] };
  expect(place(found, suite('few', { ids: ['x'] }), suite('most', most))).toBe('most');
  expect(place(found, suite('few', { ids: ['x'] }))).toBe('ask');
  expect(place(found, suite('a', most), suite('b', most))).toBe('ask');
  expect(place(found, suite('a', most), suite('b', { ...most, isInView: true }))).toBe('b');
  expect(() => place(found, suite('none'))).toThrow('r: no vector here has its ids');
});

test('code goes by the fields that it names, before the run in view', () => {
  const code = (mentions) => ({ code: [{ file: { path: 'm', kind: 'module' }, mentions }] });
  const inView = suite('seen', { fields: ['z'], isInView: true });
  expect(place(code(['a', 'b']), inView, suite('named'))).toBe('named');
  expect(place(code([]), inView, suite('named'))).toBe('seen');
  expect(place(code([]), suite('a'), suite('b'))).toBe('ask');
});
