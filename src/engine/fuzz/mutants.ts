// The part of fuzzing that runs beside a suite's tools, in a worker.
import type { FieldType } from '../../model/types.ts';
import { mutateJson } from './json-edits.ts';
import { equalBytes } from '../../model/bytes.ts';
import { messageOf } from '../../model/errors.ts';
import { MAX_PAYLOAD_BYTES } from '../../model/limits.ts';
import { seededRandom, type Random } from '../../model/random.ts';
import type { Tools } from '../../model/tools.ts';
import type { Vector } from '../../model/vector.ts';
import { mutateBytes, mutateText } from './generic.ts';

/** Everything that one mutant depends on. */
export interface Recipe {
  parent: Vector;
  /** For splices. */
  donor: Uint8Array;
  seed: number;
  /** A mutant of text is text, and one of JSON is JSON. */
  input?: FieldType;
}

export interface Mutant {
  payload: Uint8Array;
  /** Why a tool of the suite failed on the way, if one did. */
  toolFailure?: string;
}

/** Asks for `count` of the payloads that a suite's `shrink` gives, after the first `skip`. */
export interface ProposalRequest {
  vector: Vector;
  skip: number;
  count: number;
}

export interface Proposal {
  payloads: Uint8Array[];
  toolFailure?: string;
}

/** Reaches `makeMutant`, `propose` and `fitCandidate`, a batch at a time. */
export interface Mutator {
  mutants: (recipes: Recipe[], signal?: AbortSignal) => Promise<Mutant[]>;
  proposals: (requests: ProposalRequest[], signal?: AbortSignal) => Promise<Proposal[]>;
  fitCandidates: (candidates: Vector[], signal?: AbortSignal) => Promise<Uint8Array[][]>;
}

const GENERIC = { bytes: mutateBytes, token: mutateText, text: mutateText, json: mutateJson };
const ATTEMPTS = 16;
/** Where a suite has mutations of its own, one mutant in this many is generic. */
const GENERIC_ONE_IN = 4;

/** Differs from its parent, unless every attempt at that fails. */
export async function makeMutant(
  { parent, donor, seed, input = 'bytes' }: Recipe,
  tools: Tools,
): Promise<Mutant> {
  const random = seededRandom(seed);
  const kit = new Kit(tools, parent);
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    let payload = random.oneIn(GENERIC_ONE_IN) ? undefined : await kit.mutate(random);
    if (!payload) {
      payload = GENERIC[input](parent.payload, random, donor);
      if (random.oneIn(2)) payload = (await kit.repair(payload)) ?? payload;
    }
    if (equalBytes(payload, parent.payload) || !(await kit.admits(payload))) continue;
    // Copied, because a view would drag its whole buffer to the next thread.
    return { payload: new Uint8Array(payload), toolFailure: kit.failure };
  }
  return { payload: parent.payload, toolFailure: kit.failure };
}

export async function propose(
  { vector, skip, count }: ProposalRequest,
  tools: Tools,
): Promise<Proposal> {
  const kit = new Kit(tools, vector);
  return { payloads: (await kit.shrink(skip, count)) ?? [], toolFailure: kit.failure };
}

/** The forms in which a candidate for shrinking is worth running: as it is, and repaired. */
export async function fitCandidate(candidate: Vector, tools: Tools): Promise<Uint8Array[]> {
  const kit = new Kit(tools, candidate);
  const { payload } = candidate;
  const repaired = await kit.repair(payload);
  const forms: Uint8Array[] = [];
  for (const form of repaired && !equalBytes(repaired, payload) ? [payload, repaired] : [payload]) {
    if (await kit.admits(form)) forms.push(new Uint8Array(form));
  }
  return forms;
}

/** A suite's tools, at work on one vector. One that fails is noted and done without. */
class Kit {
  failure: string | undefined;
  private readonly tools: Tools;
  private readonly vector: Vector;

  constructor(tools: Tools, vector: Vector) {
    this.tools = tools;
    this.vector = vector;
  }

  mutate(random: Random): Promise<Uint8Array | undefined> {
    return this.attempt('mutate', async () =>
      bytesOrNothing(await this.tools.mutate?.(this.holding(this.vector.payload), random)),
    );
  }

  repair(payload: Uint8Array): Promise<Uint8Array | undefined> {
    return this.attempt('repair', async () =>
      bytesOrNothing(await this.tools.repair?.(this.holding(payload))),
    );
  }

  shrink(skip: number, count: number): Promise<Uint8Array[] | undefined> {
    return this.attempt('shrink', async () => {
      const payloads: Uint8Array[] = [];
      let passed = 0;
      for (const payload of (await this.tools.shrink?.(this.holding(this.vector.payload))) ?? []) {
        if (!(payload instanceof Uint8Array)) throw new TypeError('it gave no Uint8Array');
        if (passed++ >= skip && payloads.push(new Uint8Array(payload)) === count) break;
      }
      return payloads;
    });
  }

  async admits(payload: Uint8Array): Promise<boolean> {
    if (payload.length > MAX_PAYLOAD_BYTES) return false;
    const admit = async (): Promise<unknown> => this.tools.admit?.(this.holding(payload));
    return (await this.attempt('admit', admit)) !== false;
  }

  /** A copy, so that a tool which edits in place cannot change later mutants. */
  private holding(payload: Uint8Array): Vector {
    return { ...this.vector, payload: new Uint8Array(payload) };
  }

  private async attempt<Result>(
    name: keyof Tools,
    call: () => Promise<Result>,
  ): Promise<Result | undefined> {
    try {
      return await call();
    } catch (error) {
      this.failure ??= `${name} failed on ${this.vector.id}: ${messageOf(error)}`;
      return undefined;
    }
  }
}

function bytesOrNothing(result: unknown): Uint8Array | undefined {
  if (result === undefined || result instanceof Uint8Array) return result;
  throw new TypeError('it returned neither a Uint8Array nor undefined');
}
