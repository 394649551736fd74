import { concatBytes } from '../../../model/bytes.ts';
import { limitOutput } from '../ops/limits.ts';
import { Refusal, type Bytes } from '../ops/ops.ts';
import { needing, spell } from './errors.ts';

export function decompress(
  format: CompressionFormat,
  input: Bytes | BufferSource[],
): Promise<Bytes> {
  const stream = needing(`${format} streams`, () => new DecompressionStream(format));
  return transform(stream, Array.isArray(input) ? input : [input]);
}

export async function transform(stream: CompressionStream, input: BufferSource[]): Promise<Bytes> {
  const writer = stream.writable.getWriter();
  const writes = Promise.all([...input.map((chunk) => writer.write(chunk)), writer.close()]);
  // Node 20 may refuse a write and leave the read waiting for ever.
  const refusedWrite = writes.then(() => new Promise<never>(() => {}));
  const reader = stream.readable.getReader();
  const chunks: Uint8Array[] = [];
  for (let length = 0; ;) {
    const { done, value } = await Promise.race([reader.read(), refusedWrite]).catch(
      (error: unknown) => {
        throw new Refusal(spell(error));
      },
    );
    if (done) return concatBytes(chunks) as Bytes;
    length += value.length;
    limitOutput(length);
    chunks.push(value);
  }
}
