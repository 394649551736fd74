import { formatCount } from '../../../model/words.ts';
import { Unsupported, type Args } from './ops.ts';

const MAX_OUTPUT_BYTES = 1 << 26;

/** A few bytes of payload can ask for gigabytes. */
export function limitOutput(length: number): void {
  if (length > MAX_OUTPUT_BYTES) throw new Unsupported('the output is past the limit of 64 MiB');
}

/** Or for hours. */
export function limitRounds(
  { iterations, bits }: Pick<Args<'pbkdf2'>, 'iterations' | 'bits'>,
  most: number,
): void {
  if (iterations * Math.ceil(bits / 256) <= most) return;
  throw new Unsupported(`past this column's limit of ${formatCount(most)} rounds of PBKDF2`);
}
