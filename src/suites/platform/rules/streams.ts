const STANDARD = 'Compression Standard';

export const STREAM_RULES = {
  'compress.round-trip': [
    `${STANDARD}, Supported formats`,
    'The output is one whole stream of its format, with a right checksum and nothing after it, which holds the input.',
  ],
  'compress.chunks': [
    `${STANDARD}, compress and enqueue a chunk`,
    'A chunk is any BufferSource, and how the input is cut does not change what the stream holds.',
  ],
  'inflate.chunks': [
    `${STANDARD}, decompress and enqueue a chunk`,
    'A chunk is any BufferSource, and how the input is cut changes neither the output nor a refusal.',
  ],
} satisfies Record<string, [source: string, statement: string]>;
