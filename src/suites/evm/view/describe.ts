import { fromUtf8, toHex } from '../../../model/bytes.ts';
import type { Panel } from '../../../model/tools.ts';
import type { Answer, Vector } from '../../../model/vector.ts';
import { JsonNode, MalformedCase } from '../case/json-node.ts';
import { readTestCase, type TestCase } from '../case/test-case.ts';
import { disassemble } from '../code/disassemble.ts';
import { prefixedHex } from '../words.ts';
import { deltaPanels } from './delta-panels.ts';
import { shortWord, table } from './table.ts';

export function describe(vector: Vector, answers: Record<string, Answer>): Panel[] {
  const text = fromUtf8(vector.payload);
  const testCase = readTestCase(vector.payload);
  if (testCase instanceof MalformedCase) {
    return [
      { kind: 'text', title: 'Malformed case', text: testCase.message },
      { kind: 'code', title: 'Payload', text },
    ];
  }
  const about = new JsonNode(JSON.parse(text)).member('description').value;
  const intro: Panel[] =
    typeof about === 'string' ? [{ kind: 'text', title: 'About', text: about }] : [];
  return [...intro, ...answerPanels(answers), ...inputPanels(testCase), ...codePanels(testCase)];
}

/** One set of tables for each distinct delta, named after its columns if there are several. */
function answerPanels(answers: Record<string, Answer>): Panel[] {
  const deltas = new Map<string, { bytes: Uint8Array; columns: string[] }>();
  for (const [column, { artifacts }] of Object.entries(answers)) {
    const bytes = artifacts?.sha256;
    if (!bytes) continue;
    const key = toHex(bytes);
    deltas.set(key, { bytes, columns: [...(deltas.get(key)?.columns ?? []), column] });
  }
  return [...deltas.values()].flatMap(({ bytes, columns }) => {
    const suffix = deltas.size > 1 ? ` (${columns.join(', ')})` : '';
    return deltaPanels(bytes).map((panel) => ({ ...panel, title: panel.title + suffix }));
  });
}

function inputPanels({ preState, transaction: tx, block }: TestCase): Panel[] {
  const { fees } = tx;
  const price =
    'gasPrice' in fees
      ? `${fees.gasPrice}`
      : `at most ${fees.maxFeePerGas}, with a tip of at most ${fees.maxPriorityFeePerGas}`;
  const facts = [
    ['Caller', tx.caller],
    ['To', tx.to ?? 'a new contract'],
    ['Value', `${tx.value}`],
    ['Nonce', `${tx.nonce}`],
    ['Gas limit', `${tx.gasLimit}`],
    ['Gas price', price],
    ['Base fee', `${block.baseFee}`],
    ['Coinbase', block.coinbase],
    ...(tx.to !== undefined && tx.data.length > 0 ? [['Data', prefixedHex(tx.data)]] : []),
    ...tx.accessList.map(({ address, slots }) => [
      'Access list',
      [address, ...slots.map(shortWord)].join(' '),
    ]),
  ];
  const accounts = [...preState].map(([address, { nonce, balance, storage }]) => {
    const slots = [...storage].map(([slot, value]) => `${shortWord(slot)} = ${shortWord(value)}`);
    return [address, `${nonce}`, `${balance}`, slots.join(', ')];
  });
  return [
    ...table('Transaction', ['Member', 'Value'], facts),
    ...table('State before', ['Account', 'Nonce', 'Balance', 'Storage'], accounts),
  ];
}

function codePanels({ preState, transaction }: TestCase): Panel[] {
  const programs = [...preState].map(([address, { code }]) => ({
    title: `Code of ${address}`,
    code,
  }));
  if (transaction.to === undefined)
    programs.unshift({ title: 'Init code', code: transaction.data });
  return programs
    .filter(({ code }) => code.length > 0)
    .map(({ title, code }) => ({ kind: 'code', title, text: disassemble(code) }));
}
