import type { Vector } from '../../../model/vector.ts';
import { chineseCases } from './text/chinese.ts';
import { encoderCases } from './text/encoders.ts';
import { japaneseCases } from './text/japanese.ts';
import { koreanCases } from './text/korean.ts';
import { labelCases } from './text/labels.ts';
import { singleByteCases } from './text/single-byte.ts';
import { unicodeCases } from './text/unicode.ts';
import { utfCases } from './text/utf.ts';

export function textCases(): Vector[] {
  return [
    utfCases,
    labelCases,
    singleByteCases,
    chineseCases,
    japaneseCases,
    koreanCases,
    encoderCases,
    unicodeCases,
  ].flatMap((make) => make());
}
