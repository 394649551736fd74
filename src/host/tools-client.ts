import type { Normalizer, NormalizeRequest } from '../engine/normalize.ts';
import { InputError, messageOf } from '../model/errors.ts';
import type {
  GeneratedFile,
  ImportedCorpus,
  InputFile,
  Label,
  LabelContext,
  Panel,
  Tools,
} from '../model/tools.ts';
import type { Answer, Vector } from '../model/vector.ts';
import type { Mutant, Mutator, Proposal, ProposalRequest, Recipe } from '../engine/fuzz/mutants.ts';
import type { Channel } from './channel.ts';

/** For the tools that look at one vector. */
const VECTOR_TIMEOUT_MS = 20_000;
const CORPUS_TIMEOUT_MS = 600_000;

/** A suite's `tools`, run in a worker. A tool that the suite lacks gives its empty result. */
export class ToolsClient implements Mutator {
  private readonly channel: Channel;

  constructor(channel: Channel) {
    this.channel = channel;
  }

  available(): Promise<(keyof Tools)[]> {
    return this.channel.call('listTools', null, { timeoutMs: VECTOR_TIMEOUT_MS });
  }

  async label(bytes: Uint8Array, context: LabelContext): Promise<Label[]> {
    return (await this.call<Label[]>('label', [bytes, context])) ?? [];
  }

  async describe(vector: Vector, answers: Record<string, Answer>): Promise<Panel[]> {
    return (await this.call<Panel[]>('describe', [vector, answers])) ?? [];
  }

  importFiles(files: InputFile[]): Promise<ImportedCorpus | undefined> {
    return this.call('importFiles', [files], CORPUS_TIMEOUT_MS);
  }

  mutants(recipes: Recipe[], signal?: AbortSignal): Promise<Mutant[]> {
    const options = { timeoutMs: VECTOR_TIMEOUT_MS, signal };
    return this.channel.call('mutants', recipes, options).catch(blameTools);
  }

  proposals(requests: ProposalRequest[], signal?: AbortSignal): Promise<Proposal[]> {
    const options = { timeoutMs: VECTOR_TIMEOUT_MS, signal };
    return this.channel.call('proposals', requests, options).catch(blameTools);
  }

  fitCandidates(candidates: Vector[], signal?: AbortSignal): Promise<Uint8Array[][]> {
    const options = { timeoutMs: VECTOR_TIMEOUT_MS, signal };
    return this.channel.call('fitCandidates', candidates, options).catch(blameTools);
  }

  async normalize(request: NormalizeRequest): ReturnType<Normalizer> {
    return (await this.call('normalize', [request], CORPUS_TIMEOUT_MS))!;
  }

  repair(vector: Vector): Promise<Uint8Array | undefined> {
    return this.call('repair', [vector]);
  }

  buildVectors(sources: InputFile[]): Promise<Record<string, GeneratedFile> | undefined> {
    return this.call('buildVectors', [sources], CORPUS_TIMEOUT_MS);
  }

  close(): void {
    this.channel.close();
  }

  private async call<Result>(
    name: keyof Tools,
    args: unknown[],
    timeoutMs = VECTOR_TIMEOUT_MS,
  ): Promise<Result | undefined> {
    try {
      return (await this.channel.call('tool', { name, args }, { timeoutMs })) as Result | undefined;
    } catch (error) {
      // An importer's refusal already names the file and the cause.
      const prefix = name === 'importFiles' ? '' : `the suite's ${name} failed: `;
      throw new InputError(prefix + messageOf(error));
    }
  }
}

function blameTools(error: unknown): never {
  throw new InputError(`the suite's tools failed while making mutants: ${messageOf(error)}`);
}
