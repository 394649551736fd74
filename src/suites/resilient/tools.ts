export { admit } from './tools/admit.ts';
export { buildVectors } from './tools/build.ts';
export { describe } from './tools/describe.ts';
export { importFiles } from './tools/import.ts';
export { label } from './tools/label.ts';
export { mutate } from './tools/mutate.ts';
