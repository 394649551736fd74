export { buildVectors } from './corpus/build.ts';
export { describe } from './tools/describe.ts';
export { label } from './tools/label.ts';
export { mutate } from './tools/mutate.ts';
export { shrink } from './tools/shrink.ts';
export { importFiles } from './tools/wycheproof.ts';
