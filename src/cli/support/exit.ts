export const EXIT = { ok: 0, failed: 1, badInput: 2 } as const;

export function failIf(failed: boolean): void {
  if (failed) process.exitCode = EXIT.failed;
}
