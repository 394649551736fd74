import { inputType } from '../../model/types.ts';
import { printable } from '../../model/escape.ts';
import type { Palette } from '../../report/text.ts';
import { formatCount, plural } from '../../model/words.ts';
import { failsFuzzing, type CampaignSetup, type Outcome } from '../../engine/fuzz/campaign.ts';
import { keptVector, type Finding } from '../../engine/fuzz/finding.ts';
import type { Chart } from '../../engine/fuzz/reach.ts';
import { describeOrigin, describeResponses, describeSeeds } from '../../engine/fuzz/wording.ts';
import { describeSplit, headline, notices, previewPayload } from '../../engine/fuzz/wording.ts';

const BAR_LENGTH = 30;

export function* fuzzReport(
  id: string,
  setup: CampaignSetup,
  outcome: Outcome,
  palette: Palette,
): Generator<string> {
  const { seed, seeds, jurors } = setup;
  const names = jurors.map(({ info }) => info.name).join(', ');
  yield palette.plain(printable(`${id}: ${plural(outcome.tried, 'mutant')} through ${names}`));
  yield palette.faint(`Seed ${seed}, checksum ${outcome.checksum}, from ${describeSeeds(seeds)}`);
  if (outcome.tried > 0)
    for (const chart of outcome.charts) yield* chartLines(chart, outcome.tried);
  for (const finding of outcome.findings) yield* findingLines(finding, setup, palette);
  yield '';
  for (const notice of notices(outcome)) {
    for (const line of notice.split('\n')) yield palette.warn(printable(line));
  }
  const unfailed = outcome.compared > 0 ? palette.good : palette.warn;
  yield (failsFuzzing(outcome) ? palette.bad : unfailed)(`${printable(id)}: ${headline(outcome)}`);
}

function* chartLines({ field, bars }: Chart, total: number): Generator<string> {
  const width = Math.max(...bars.map(({ value }) => printable(value).length));
  yield '';
  yield `Reached in ${printable(field)}`;
  for (const { value, count } of bars) {
    const figure = formatCount(count).padStart(formatCount(total).length);
    const bar = '#'.repeat(Math.ceil((count / total) * BAR_LENGTH));
    yield `  ${printable(value).padEnd(width)}  ${figure}  ${bar}`;
  }
}

function* findingLines(
  finding: Finding,
  setup: CampaignSetup,
  palette: Palette,
): Generator<string> {
  const { grade } = finding.split;
  const { id, op, payload } = keptVector(finding);
  const responses = describeResponses(finding, setup);
  const width = Math.max(...responses.map(({ name }) => printable(name).length));
  const paint = grade === 'divergence' ? palette.bad : palette.warn;
  yield '';
  yield `${paint(grade.toUpperCase())} ${id}: ${printable(describeSplit(finding))}`;
  for (const { name, answer, note } of responses) {
    const aside = note && `  ${palette.faint(printable(note))}`;
    yield `  ${printable(name).padEnd(width)}  ${printable(answer)}${aside}`;
  }
  yield `  ${printable(describeOrigin(finding))}`;
  yield `  ${printable(op)} ${printable(previewPayload(payload, inputType(setup)))}`;
}
