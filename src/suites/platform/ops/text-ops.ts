/** A part named `string` is big-endian UTF-16, so that it can hold a lone surrogate. */
export const TEXT_OPS = {
  'text-labels': { labels: 'text' },
  'text-decode-each': { encoding: 'text', ranges: 'text' },
  'text-decode-chunks': { encoding: 'text', options: 'text', chunks: 'text' },
  'text-decode-stream': { encoding: 'text', options: 'text', chunks: 'text' },
  'text-encode': { string: 'bytes' },
  'text-encode-into': { string: 'bytes', room: 'number' },
  'text-encode-stream': { chunks: 'text' },
  'text-atob': { string: 'bytes' },
  'text-btoa': { string: 'bytes' },
  'text-map': { mappings: 'text', string: 'bytes' },
  'text-map-each': { mappings: 'text', points: 'text' },
} as const;

export type TextOp = keyof typeof TEXT_OPS;
