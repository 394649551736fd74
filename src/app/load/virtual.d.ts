declare module 'virtual:suite-loader' {
  /** `suite-loader.worker.ts`, bundled into a classic script. */
  const source: string;
  export default source;
}

declare module 'virtual:drop-loader' {
  /** `drop-loader.worker.ts`, bundled, gzipped and in base64. Most visitors never need it. */
  const packed: string;
  export default packed;
}
