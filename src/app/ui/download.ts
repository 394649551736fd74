/** Long enough for a browser that first asks where to save. */
const URL_LIFE_MS = 120_000;

export function download(name: string, parts: Iterable<string | Uint8Array>, type: string): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([...parts] as BlobPart[], { type }));
  link.download = name.replace(/[^\w.-]+/g, '_').slice(-120);
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), URL_LIFE_MS);
}
