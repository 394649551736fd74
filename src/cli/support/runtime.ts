import { type as systemName } from 'node:os';

export function nodeRuntime(): string {
  return `Node ${process.versions.node}, ${systemName()}`;
}
