/** The case is well formed, but this EVM cannot answer it. */
export class Declined extends Error {}
