import type { Label, LabelContext } from '../../model/tools.ts';
import { jsonLabels } from './view/json-labels.ts';
import { sszLabels } from './view/ssz-labels.ts';

export { importFiles } from './case/import-files.ts';
export { buildVectors } from './corpus/build-vectors.ts';
export { admit } from './fuzz/admit.ts';
export { mutate } from './fuzz/mutate.ts';
export { describe } from './view/describe.ts';

/** Every delta opens with the offset of its accounts, which is the size of its fixed part. */
const FIRST_BYTE_OF_DELTA = 66;

export function label(bytes: Uint8Array, { op, field }: LabelContext): Label[] {
  const isDelta = field !== undefined || (op === undefined && bytes[0] === FIRST_BYTE_OF_DELTA);
  return isDelta ? sszLabels(bytes) : jsonLabels(bytes);
}
