import { checkAnswer, type CheckedAnswer } from '../../model/check-answer.ts';
import { vectorOf } from '../../model/corpus.ts';
import { messageOf } from '../../model/errors.ts';
import { shorten } from '../../model/words.ts';
import { loadImplementation } from './bundle.ts';
import type { EvaluateRequest, Job } from './protocol.ts';

/** One message for each answer costs a page over a second for 100,000 rows; these cost 60 ms. */
const SEND_EVERY_MS = 25;

export const evaluate: Job<'evaluate'> = async (request, send) => {
  const implementation = await loadImplementation(request.name);
  let unsent: CheckedAnswer[] = [];
  let sentAt = performance.now();
  for (const entry of request.entries) {
    try {
      unsent.push(prepare(await implementation.evaluate(vectorOf(entry)), request));
    } catch (thrown) {
      unsent.push(threw(thrown));
    }
    if (!request.eager && performance.now() - sentAt < SEND_EVERY_MS) continue;
    send(unsent);
    unsent = [];
    sentAt = performance.now();
  }
  if (unsent.length > 0) send(unsent);
};

/** Times the implementation's own loop: decoding comes before it and checking after. */
export const time: Job<'time'> = async (request, send) => {
  const implementation = await loadImplementation(request.name);
  const vectors = request.entries.map(vectorOf);
  const answers: unknown[] = [];
  const failures = new Map<number, CheckedAnswer>();
  const startedAt = performance.now();
  let sentAt = startedAt;
  for (let pass = 0; pass < request.repeats; pass++) {
    for (let index = 0; index < vectors.length; index++) {
      try {
        const answer = implementation.evaluate(vectors[index]!);
        answers[index] = answer instanceof Promise ? await answer : answer;
      } catch (thrown) {
        failures.set(index, threw(thrown));
      }
      if (performance.now() - sentAt < SEND_EVERY_MS * 4) continue;
      send('alive');
      sentAt = performance.now();
    }
  }
  const seconds = (performance.now() - startedAt) / 1000;
  return {
    seconds,
    answers: vectors.map((_, index) => failures.get(index) ?? prepare(answers[index], request)),
  };
};

function prepare(answer: unknown, { fields, artifacts }: EvaluateRequest): CheckedAnswer {
  const checked = checkAnswer(answer, fields);
  if ('error' in checked || !checked.artifacts) return checked;
  if (!artifacts) return { values: checked.values, note: checked.note };
  // Copied now: a module may reuse its buffer, and a view would drag its whole buffer along.
  const copies = Object.entries(checked.artifacts).map(([field, bytes]) => [
    field,
    new Uint8Array(bytes),
  ]);
  return { ...checked, artifacts: Object.fromEntries(copies) };
}

function threw(thrown: unknown): CheckedAnswer {
  const kind = thrown instanceof Error ? `${thrown.name}: ` : '';
  return { error: `threw ${kind}${shorten(messageOf(thrown), 2000)}`, cause: 'crash' };
}
