import { createInterface } from 'node:readline';
import { quote as shellWord } from 'shlex';
import type { Question } from '../../formats/sources/proposal.ts';
import { InputError } from '../../model/errors.ts';
import { printable } from '../../model/escape.ts';

/** Asks at a terminal. Elsewhere it refuses, with the flag that settles the question. */
export async function answerTo(question: Question, corpus: string): Promise<string> {
  const { choice, text, candidates } = question;
  const options = candidates.map(({ value, about }) =>
    printable(`--${choice} ${shellWord(value)}${about ? `   (${about})` : ''}`),
  );
  if (process.stdin.isTTY && process.stderr.isTTY) {
    const lines = [printable(text), ...options.map((option, at) => `  ${at + 1}. ${option}`)];
    process.stderr.write(`${lines.join('\n')}\n`);
    const prompt = 'A number, or your own value: ';
    const terminal = createInterface({ input: process.stdin, output: process.stderr, prompt });
    terminal.prompt();
    for await (const line of terminal) {
      const answer = line.trim();
      if (answer === '') {
        terminal.prompt();
        continue;
      }
      terminal.close();
      return candidates[Number(answer) - 1]?.value ?? answer;
    }
  }
  const list = options.map((option) => `\n  ${option}`).join('');
  throw new InputError(`${text} Nothing was written. Say it with --${choice}:${list}`, {
    file: corpus,
  });
}
