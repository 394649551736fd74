import type { Vector } from '../../../model/vector.ts';
import { aesCases } from './subtle/aes.ts';
import { agreementCases } from './subtle/agreement.ts';
import { callCases } from './subtle/calls.ts';
import { formatCases } from './subtle/formats.ts';
import { newerCases } from './subtle/newer.ts';
import { rsaCases } from './subtle/rsa.ts';

export function subtleCases(): Vector[] {
  return [rsaCases, agreementCases, aesCases, formatCases, callCases, newerCases].flatMap((make) =>
    make(),
  );
}
