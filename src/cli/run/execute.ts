import type { Column } from '../../model/column.ts';
import { Comparison } from '../../model/comparison.ts';
import { ignoredIdsNotices, recordedColumn } from '../../formats/lines/recording.ts';
import type { EvaluateOptions, Timeouts } from '../../engine/evaluator.ts';
import { discoverFields } from '../../formats/lines/field-names.ts';
import { commandProgram } from '../../host/node/process.ts';
import { hearPrograms, type Hearing } from '../../host/program/program-evaluator.ts';
import { showProgress } from '../support/terminal.ts';
import type { Plan } from './plan.ts';

export interface ExecuteOptions {
  timeout: Timeouts;
  artifacts: boolean;
}

/** Runs whatever is still pending in a plan, every column at once. */
export async function executePlan(
  plan: Plan,
  { timeout, artifacts }: ExecuteOptions,
): Promise<Comparison> {
  const { host, setup, implementations, commands } = plan;
  const { corpus } = setup;
  // Where it can be, bad input is refused before anything runs.
  const early = plan.fieldsKnown ? assemble(plan, []) : undefined;
  const pending = implementations.filter(({ column }) => column.pendingRows().length > 0);
  const evaluators = [];
  for (const { entry } of pending) evaluators.push(await host!.evaluator(entry, timeout));

  const progress = showProgress(setup.id, corpus.size * (pending.length + commands.length));
  const options: EvaluateOptions = { artifacts, onProgress: progress.advance };
  const hear = ({ column, commands: parts }: Plan['commands'][number]): Promise<Hearing> => {
    const programs = parts.map(({ argv }) => commandProgram(argv));
    return hearPrograms({ programs, timeouts: timeout }, corpus, column, options);
  };
  try {
    const [hearings] = await Promise.all([
      Promise.all(commands.map(hear)),
      ...evaluators.map((evaluator, index) =>
        evaluator.evaluate(corpus, pending[index]!.column, options),
      ),
    ]);
    const comparison = early ?? assemble(plan, hearings);
    for (const { fill } of hearings) fill({ fields: comparison.fields });
    return comparison;
  } finally {
    progress.finish();
    for (const evaluator of evaluators) evaluator.close();
  }
}

function assemble(plan: Plan, hearings: Hearing[]): Comparison {
  const { setup, expected } = plan;
  const transcripts = [...expected, ...hearings].flatMap((source) => source.transcripts);
  const fields = plan.fieldsKnown ? setup.fields : discoverFields([...setup.fields], transcripts);
  const recorded = expected.map(({ name, role, transcripts: files }): Column => {
    const source = files.map(({ origin }) => origin).join(', ');
    return recordedColumn({ name, role, source }, files, { fields });
  });
  return new Comparison({
    ...setup,
    fields,
    columns: [...setup.columns, ...plan.commands.map(({ column }) => column), ...recorded],
    notices: [
      ...(setup.notices ?? []),
      ...expected.flatMap(({ name, transcripts: files }) => ignoredIdsNotices(name, files)),
    ],
  });
}
