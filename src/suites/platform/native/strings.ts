import { concatBytes } from '../../../model/bytes.ts';
import { Unsupported, type Operations } from '../ops/ops.ts';
import type { TextOp } from '../ops/text-ops.ts';
import {
  chunksOf,
  codeUnits,
  decoderOptions,
  sequencesOf,
  STRING_METHODS,
  stringOf,
  UNWRITTEN,
  valuesOf,
} from '../ops/text.ts';
import { nameOf, needing } from './errors.ts';
import { decoderFor, refusal, refusingOn } from './text.ts';

/** So that the counts fit in a byte each. */
const MOST_ROOM = 255;

export const textOps: Pick<Operations, TextOp> = {
  'text-labels': ({ labels }) => codeUnits(labels.split(',').map(encodingOf).join()),

  'text-decode-each': ({ encoding, ranges }) =>
    codeUnits(decoderFor(encoding, '').decode(sequencesOf(ranges))),

  'text-decode-chunks': ({ encoding, options, chunks }) => {
    const decoder = decoderFor(encoding, options);
    return refusingOn('TypeError', () => {
      const texts = chunksOf(chunks).map((chunk) => {
        const text = decoder.decode(chunk, { stream: true });
        // A caller may use its buffer again, so what the decoder holds back must be a copy.
        chunk.fill(0);
        return text;
      });
      return codeUnits([...texts, decoder.decode()].join('|'));
    });
  },

  'text-decode-stream': async ({ encoding, options, chunks }) => {
    const stream = needing(
      `a stream of ${encoding}`,
      () => new TextDecoderStream(encoding, decoderOptions(options)),
    );
    const texts = await through(stream, chunksOf(chunks)).catch((error: unknown) => {
      throw refusal('TypeError', error);
    });
    return codeUnits(texts.join('|'));
  },

  'text-encode': ({ string }) => new TextEncoder().encode(stringOf(string)),

  'text-encode-into': ({ string, room }) => {
    if (room > MOST_ROOM) throw new Unsupported('there is too much room');
    const buffer = new Uint8Array(room + 2).fill(UNWRITTEN);
    const { read, written } = new TextEncoder().encodeInto(
      stringOf(string),
      buffer.subarray(1, -1),
    );
    return Uint8Array.of(read, written, ...buffer);
  },

  'text-encode-stream': async ({ chunks }) => {
    const stream = needing('TextEncoderStream', () => new TextEncoderStream());
    return concatBytes(await through(stream, chunksOf(chunks).map(stringOf)));
  },

  'text-atob': ({ string }) =>
    refusingOn('InvalidCharacterError', () => codeUnits(atob(stringOf(string)))),
  'text-btoa': ({ string }) =>
    refusingOn('InvalidCharacterError', () => codeUnits(btoa(stringOf(string)))),

  'text-map': ({ mappings, string }) => mapped(mappings, stringOf(string)),
  'text-map-each': ({ mappings, points }) =>
    mapped(
      mappings,
      valuesOf(points, 0x10ffff)
        .map((point) => String.fromCodePoint(point, 10))
        .join(''),
    ),
};

function encodingOf(label: string): string {
  try {
    return new TextDecoder(label).encoding;
  } catch (error) {
    return `${nameOf(error)}`;
  }
}

function mapped(mappings: string, start: string): Uint8Array {
  const step = (text: string, mapping: string): string => {
    const method = STRING_METHODS.find((name) => name === mapping);
    return method ? text[method]() : text.normalize(mapping);
  };
  return refusingOn('RangeError', () => codeUnits(mappings.split(' ').reduce(step, start)));
}

async function through<In, Out>(
  stream: ReadableWritablePair<Out, In>,
  chunks: In[],
): Promise<Out[]> {
  const source = new ReadableStream<In>({
    start(controller) {
      for (const chunk of chunks) controller.enqueue(chunk);
      controller.close();
    },
  });
  const output: Out[] = [];
  await source
    .pipeThrough(stream)
    .pipeTo(new WritableStream({ write: (chunk) => void output.push(chunk) }));
  return output;
}
