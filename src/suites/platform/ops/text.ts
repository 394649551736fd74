export interface DecoderOptions {
  fatal: boolean;
  ignoreBOM: boolean;
}

/** From the words of a `decode` payload's options. */
export function decoderOptions(options: string): DecoderOptions {
  const words = options.split(' ');
  return { fatal: words.includes('fatal'), ignoreBOM: words.includes('ignoreBOM') };
}

/** Big-endian UTF-16, which reads as code points in hex and can show a stray surrogate. */
export function codeUnits(text: string): Uint8Array {
  const view = new DataView(new ArrayBuffer(text.length * 2));
  for (let at = 0; at < text.length; at++) view.setUint16(at * 2, text.charCodeAt(at));
  return new Uint8Array(view.buffer);
}
