// digits.mjs with three planted faults.
import { evaluate as digits } from './digits.mjs';

export function evaluate(vector) {
  if (vector.id === 'decode-foob') throw new Error('planted: it throws');
  if (vector.id === 'encode-fo') return { fields: { verdict: 'OK', output: '00' }, note: 'né <b>' };
  if (vector.id === 'refuse-no-padding') return { fields: { verdict: 'OK', output: '66' } };
  return digits(vector);
}
