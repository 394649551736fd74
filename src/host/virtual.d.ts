declare module 'virtual:worker-runtime' {
  /** `worker/runtime.ts`, bundled into a classic script. */
  const source: string;
  export default source;
}
