import { utf8 } from '../../../model/bytes.ts';
import {
  A,
  ETHER,
  SENDER,
  writeTestCase,
  type AccountJson,
  type BlockJson,
  type CaseJson,
  type TransactionJson,
} from '../case/case-json.ts';
import { assemble } from '../code/assemble.ts';

export interface CaseSource {
  about: string;
  /** What the case is meant to reach, by default `success`. A test checks it; it is no answer. */
  outcome?: 'revert' | 'halt' | 'rejected' | 'invalid' | 'SKIPPED';
  /** `code` is source for `assemble`, and a bare string is code with nonce 1. */
  accounts?: Record<string, string | AccountJson>;
  /** Init code, as source. It makes the transaction a creation. */
  init?: string;
  /** Laid over a call from a funded `SENDER` to `A` with a million gas. */
  transaction?: Partial<TransactionJson>;
  block?: BlockJson;
  /** Edits the JSON text, for what the types above cannot say. */
  rewrite?: (json: string) => string;
}

/** By name. A vector's id is its group, a dot and that name. */
export type CaseGroup = Record<string, CaseSource>;

function toJson(id: string, source: CaseSource): CaseJson {
  const preState: CaseJson['pre_state'] = { [SENDER]: { balance: ETHER } };
  for (const [address, given] of Object.entries(source.accounts ?? {})) {
    const account = typeof given === 'string' ? { code: given } : given;
    preState[address] =
      account.code === undefined
        ? account
        : { nonce: '1', ...account, code: assemble(account.code) };
  }
  const target = source.init === undefined ? { to: A } : { data: assemble(source.init) };
  return {
    test_case_name: id,
    description: source.about,
    pre_state: preState,
    transaction: { caller: SENDER, ...target, gas_limit: '1000000', ...source.transaction },
    block: source.block,
  };
}

export function toPayload(id: string, source: CaseSource): Uint8Array {
  const json = toJson(id, source);
  return source.rewrite ? utf8(source.rewrite(JSON.stringify(json))) : writeTestCase(json);
}
