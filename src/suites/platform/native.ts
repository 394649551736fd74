import type { Answer, Vector } from '../../model/vector.ts';
import { subtleCalls } from './native/calls.ts';
import { webCrypto } from './native/crypto.ts';
import { decompress } from './native/decompress.ts';
import { textOps } from './native/strings.ts';
import { numbers } from './native/numbers.ts';
import { streams } from './native/streams.ts';
import { decode, json } from './native/text.ts';
import { urls } from './native/url.ts';
import { answer } from './ops/answer.ts';
import type { Operations } from './ops/ops.ts';

const operations: Operations = {
  ...webCrypto,
  ...textOps,
  ...subtleCalls,
  decode,
  json,
  ...streams,
  ...urls,
  ...numbers,
  deflate: ({ input }) => decompress('deflate', input),
  'deflate-raw': ({ input }) => decompress('deflate-raw', input),
  gzip: ({ input }) => decompress('gzip', input),
};

export function evaluate(vector: Vector): Promise<Answer> {
  return answer(operations, vector);
}
