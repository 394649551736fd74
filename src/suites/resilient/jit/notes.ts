/** How the `jit` column's note starts, if the front end admitted the program. */
export const COMPILED = 'compiled to WebAssembly';
export const FELL_BACK = 'fell back to vm: ';
/** And if it did not. */
export const NOT_REACHED = 'nothing to compile';
