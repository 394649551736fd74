export { buildVectors } from './corpus/build.ts';
export { admit } from './tools/admit.ts';
export { describe } from './tools/describe.ts';
export { importFiles } from './tools/import.ts';
export { label } from './tools/label.ts';
export { mutate } from './tools/mutate.ts';
export { repair } from './tools/repair.ts';
