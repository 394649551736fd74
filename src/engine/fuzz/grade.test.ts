import { expect, test } from 'vitest';
import { isCompared, splitOf, type GradingRules, type Response } from './grade.ts';

const RULES = {
  fields: ['verdict', 'output'],
  accepts: { field: 'verdict', values: ['OK'], crashes: ['PANIC'] },
};

/** Each answer is its values with a space between, or `!` and an error. */
function responses(...answers: string[]): Response[] {
  return answers.map((answer, index) => ({
    name: `c${index}`,
    cell: answer.startsWith('!')
      ? {
          state: 'error',
          error: answer.slice(1),
          cause: answer.startsWith('!timed out') ? 'timeout' : 'crash',
        }
      : { state: 'answered', values: answer.split(' '), note: answer },
  }));
}

const grade = (answers: string[], rules: GradingRules = RULES) => {
  const split = splitOf(responses(...answers), rules);
  return split && `${split.grade}: ${split.kind}`;
};

test.each([
  [['OK 1', 'OK 1'], undefined],
  [['BAD -', 'BAD -'], undefined],
  [['OK 1'], undefined],
  [['OK 1', 'SKIPPED SKIPPED'], undefined],
  [['OK 1', 'OK SKIPPED'], undefined],
  [['BAD -', 'ANY ANY'], undefined],
  [['OK 1', 'BAD -'], 'divergence: acceptance'],
  [['BAD -', 'WORSE -', 'OK 1'], 'divergence: acceptance'],
  [['OK 1', 'SKIPPED SKIPPED', 'OK 2'], 'divergence: answer'],
  [['BAD -', '!threw'], 'divergence: crash'],
  [['BAD -', 'PANIC -'], 'divergence: crash'],
  [['PANIC -', 'PANIC -'], 'divergence: crash'],
  [['!threw'], 'divergence: crash'],
  [['OK 1', '!timed out: no answer'], 'divergence: hang'],
  [['BAD -', 'WORSE -'], 'code mismatch: refusal'],
  [['BAD 1', 'BAD 2'], 'code mismatch: refusal'],
])('%j is %s', (answers, expected) => {
  expect(grade(answers)).toBe(expected);
});

test('without `accepts`, any difference is a divergence', () => {
  expect(grade(['BAD -', 'WORSE -'], { fields: RULES.fields })).toBe('divergence: answer');
});

test('a group is the same columns, fields and verdicts, whatever the other values', () => {
  const key = (...answers: string[]) => splitOf(responses(...answers), RULES)!.key;
  expect(key('OK 1', 'OK 1', 'OK 2')).toBe(key('OK 7', 'OK 7', 'OK 3'));
  expect(key('OK 1', 'OK 1', 'OK 2')).not.toBe(key('OK 1', 'OK 2', 'OK 1'));
  expect(key('OK 1', 'BAD -')).not.toBe(key('OK 1', 'WORSE -'));
  expect(key('OK 1', 'BAD -')).not.toBe(key('OK -', 'BAD -'));
  expect(key('OK 1', '!threw')).not.toBe(key('OK 1', '!timed out'));
});

test('a skipped field is no second answer', () => {
  expect(isCompared(responses('OK 1', 'SKIPPED SKIPPED'), RULES)).toBe(false);
  expect(isCompared(responses('OK 1', 'OK SKIPPED'), RULES)).toBe(true);
});
