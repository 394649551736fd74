// What corpora call their members. A name that is in no list leads to a question.

export type Part = 'input' | 'output' | 'refusal' | 'leeway' | 'label' | 'cases';

const NAMES: Record<Part, string> = {
  input: `input inputs in given source src text markdown template data partials schema instance
    document doc json selector query expression expr pattern base args arguments params options
    config context variables msg message len key iv nonce aad salt password raw headertype`,
  output: `output outputs out expected expect expects want wanted result answer stdout golden html
    md mac digest hash`,
  refusal: `error errors err fail fails failure mustfail shouldfail throws invalid invalidselector
    expectederror expecterror`,
  leeway: 'canfail mayfail',
  label: `id tcid name title description desc comment comments note notes about count number
    example section category group tags flags extensions startline endline line specification reference
    overview summary`,
  cases: 'tests testcases cases vectors testvectors examples fixtures testgroups groups specs',
};

const PARTS = new Map(
  Object.entries(NAMES).flatMap(([part, names]) =>
    names.split(/\s+/).map((name) => [name, part as Part] as const),
  ),
);

/** Letter case and separators do not count. */
export function plainName(name: string): string {
  return name.toLowerCase().replace(/[-_\s]/g, '');
}

/** Such a name may also be one part of an answer, as the `hash` of a URL is. */
export function isLooseOutput(name: string): boolean {
  return /^(?:html|md|mac|digest|hash)$/.test(plainName(name));
}

export function partOf(name: string): Part | undefined {
  const plain = plainName(name);
  if (PARTS.has(plain)) return PARTS.get(plain);
  if (plain.startsWith('input')) return 'input';
  return /^(?:expected|output)(?!len|size|type|format)/.test(plain) ? 'output' : undefined;
}
