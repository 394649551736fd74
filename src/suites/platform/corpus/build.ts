import type { GeneratedFile } from '../../../model/tools.ts';
import { RULES } from '../rules.ts';
import { cipherCases } from './ciphers.ts';
import { curve25519Cases } from './curve25519.ts';
import { ecdsaCases } from './ecdsa.ts';
import { hashCases } from './hashes.ts';
import { inflateCases } from './inflate.ts';
import { jsonCases } from './json.ts';
import { numberCases } from './numbers.ts';
import { streamCases } from './streams.ts';
import { subtleCases } from './subtle.ts';
import { textCases } from './text.ts';
import { urlChangeCases } from './url-changes.ts';
import { urlHostCases } from './url-hosts.ts';
import { urlCases } from './url.ts';

const comment =
  'Built by `lockstep vectors` from rules.ts and corpus/ in the source of this suite.';

export function buildVectors(): Record<string, GeneratedFile> {
  const rules = [...RULES.keys()];
  const position = (id: string): number => rules.findIndex((rule) => id.startsWith(`${rule}.`));
  const vectors = [
    hashCases,
    cipherCases,
    curve25519Cases,
    ecdsaCases,
    subtleCases,
    inflateCases,
    textCases,
    jsonCases,
    streamCases,
    urlCases,
    urlHostCases,
    urlChangeCases,
    numberCases,
  ]
    .flatMap((make) => make())
    .sort((a, b) => position(a.id) - position(b.id));
  const requirements = [...RULES].map(([id, { source, statement }]) => ({
    id,
    vectors: [`${id}.*`],
    tests: [],
    statement: `${statement} (${source})`,
  }));
  return { 'vectors.tsv': { comment, vectors }, 'requirements.tsv': { comment, requirements } };
}
