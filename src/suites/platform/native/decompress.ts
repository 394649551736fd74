import { concatBytes } from '../../../model/bytes.ts';
import { limitOutput } from '../ops/limits.ts';
import { Refusal, type Bytes } from '../ops/ops.ts';
import { needing, spell } from './errors.ts';

export async function decompress(format: CompressionFormat, input: Bytes): Promise<Uint8Array> {
  const stream = needing(`${format} streams`, () => new DecompressionStream(format));
  const writer = stream.writable.getWriter();
  // Whatever fails here also fails a read.
  void Promise.allSettled([writer.write(input), writer.close()]);
  const reader = stream.readable.getReader();
  const chunks: Uint8Array[] = [];
  for (let length = 0; ;) {
    const { done, value } = await reader.read().catch((error: unknown) => {
      throw new Refusal(spell(error));
    });
    if (done) return concatBytes(chunks);
    length += value.length;
    limitOutput(length);
    chunks.push(value);
  }
}
