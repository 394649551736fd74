import type { CheckedAnswer } from '../../model/check-answer.ts';
import { vectorOf } from '../../model/corpus.ts';
import { messageOf } from '../../model/errors.ts';
import type { Vector } from '../../model/vector.ts';
import { loadSubject } from './bundle.ts';
import type { Job } from './protocol.ts';
import type { Subject } from './subject.ts';

/** One message for each answer costs a page over a second for 100,000 rows; these cost 60 ms. */
const SEND_EVERY_MS = 25;

export const evaluate: Job<'evaluate'> = async (request, send) => {
  const subject = await loadSubject(request);
  let unsent: CheckedAnswer[] = [];
  let sentAt = performance.now();
  for (const entry of request.entries) {
    unsent.push(await answer(subject, vectorOf(entry)));
    if (!request.eager && performance.now() - sentAt < SEND_EVERY_MS) continue;
    send(unsent);
    unsent = [];
    sentAt = performance.now();
  }
  if (unsent.length > 0) send(unsent);
};

async function answer(subject: Subject, vector: Vector): Promise<CheckedAnswer> {
  let input: unknown;
  try {
    input = subject.input(vector);
  } catch (error) {
    return { error: messageOf(error), cause: 'malformed' };
  }
  try {
    return subject.returned(await subject.call(input));
  } catch (thrown) {
    return subject.threw(thrown);
  }
}

/** Times the implementation's own loop: decoding comes before it and checking after. */
export const time: Job<'time'> = async (request, send) => {
  const subject = await loadSubject(request);
  const vectors = request.entries.map(vectorOf);
  const values: unknown[] = [];
  const thrown = new Map<number, unknown>();
  let ms = 0;
  let sentAt = performance.now();
  for (let left = request.repeats - 1; left >= 0; left--) {
    // Made anew, because a function may change what it is given.
    const inputs = vectors.map(subject.input);
    const startedAt = performance.now();
    for (let index = 0; index < inputs.length; index++) {
      try {
        let value = subject.call(inputs[index]);
        if (typeof (value as Promise<unknown> | undefined)?.then === 'function')
          value = await value;
        // A function may reuse its buffer.
        values[index] = left === 0 && value instanceof Uint8Array ? new Uint8Array(value) : value;
      } catch (error) {
        thrown.set(index, error);
      }
      if (performance.now() - sentAt < SEND_EVERY_MS * 4) continue;
      send('alive');
      sentAt = performance.now();
    }
    ms += performance.now() - startedAt;
  }
  return {
    seconds: ms / 1000,
    answers: vectors.map((_, index) =>
      thrown.has(index) ? subject.threw(thrown.get(index)) : subject.returned(values[index]),
    ),
  };
};
