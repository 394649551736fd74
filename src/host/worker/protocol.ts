import type { CheckedAnswer } from '../../model/check-answer.ts';
import type { CorpusEntry } from '../../model/corpus.ts';
import type { Implementation, Vector } from '../../model/vector.ts';
import type { Tools } from '../../model/tools.ts';
import type { Mutant, Proposal, ProposalRequest, Recipe } from '../../engine/fuzz/mutants.ts';

/** What a suite's bundle leaves in `globalThis.lockstepSuite`. Each module loads on first use. */
export interface SuiteBundle {
  implementations: Map<string, () => Promise<Partial<Implementation>>>;
  tools: () => Promise<Tools>;
}

export interface EvaluateRequest {
  name: string;
  fields: readonly string[];
  entries: CorpusEntry[];
  artifacts: boolean;
}

/** The jobs of a worker: what each takes, what it sends on the way, and what it gives. */
export interface Jobs {
  load: { request: { name: string }; part: never; result: void };
  evaluate: {
    request: EvaluateRequest & { eager: boolean };
    part: CheckedAnswer[];
    result: void;
  };
  time: {
    request: EvaluateRequest & { repeats: number };
    part: 'alive';
    result: { answers: CheckedAnswer[]; seconds: number };
  };
  listTools: { request: null; part: never; result: (keyof Tools)[] };
  tool: { request: { name: keyof Tools; args: unknown[] }; part: never; result: unknown };
  mutants: { request: Recipe[]; part: 'alive'; result: Mutant[] };
  proposals: { request: ProposalRequest[]; part: 'alive'; result: Proposal[] };
  fitCandidates: { request: Vector[]; part: 'alive'; result: Uint8Array[][] };
  wasi: {
    request: { wasm: Uint8Array; vectors: Uint8Array; args: string[] };
    part: { stream: 'stdout' | 'stderr'; bytes: Uint8Array };
    result: { code: number } | { trap: string };
  };
}

export type JobName = keyof Jobs;

export type Job<Name extends JobName> = (
  request: Jobs[Name]['request'],
  send: (part: Jobs[Name]['part']) => void,
) => Promise<Jobs[Name]['result']>;

export type Request = { job: JobName; request: unknown };

export type Reply = { part: unknown } | { result: unknown } | { error: string };
