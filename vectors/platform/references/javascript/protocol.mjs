// What the two adapters share: reading a file of vectors, and printing answers.
import { readFileSync } from 'node:fs';

const { dependencies } = JSON.parse(readFileSync(new URL('package.json', import.meta.url), 'utf8'));

export const versionOf = (name) => `${name} ${dependencies[name]}`;

function partsOf(hex) {
  const parts = [];
  for (let rest = Buffer.from(hex, 'hex'); rest.length > 0;) {
    const end = 4 + rest.readUInt32BE();
    parts.push(rest.subarray(4, end));
    rest = rest.subarray(end);
  }
  return parts;
}

/** An operation is given the parts of a payload. It returns the output, or throws a TypeError. */
export function serve(identity, operations) {
  console.log(`#F\tverdict\toutput\n#I\t${identity.join('\t')}`);
  for (const line of readFileSync(process.argv[2], 'utf8').split('\n')) {
    const [kind, id, , op, hex] = line.split('\t');
    if (kind !== 'V') continue;
    const answer = Object.hasOwn(operations, op)
      ? attempt(() => operations[op](...partsOf(hex)))
      : `SKIPPED\tSKIPPED\tthere is no op ${op}`;
    console.log(`R\t${id}\t${answer}`);
  }
}

function attempt(operation) {
  try {
    return `OK\t${operation()}`;
  } catch (error) {
    if (error.name !== 'TypeError') throw error;
    return 'REFUSED\t-\tTypeError';
  }
}
