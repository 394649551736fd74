/** Each `.b32` file is one text to decode. */
export function importFiles(files) {
  const texts = files.filter(({ path }) => path.endsWith('.b32'));
  if (texts.length === 0) return undefined;
  const vectors = texts.map(({ path, bytes }) => ({ id: path, group: 'b32', op: 'decode', payload: bytes }));
  return { vectors, recordings: [] };
}
