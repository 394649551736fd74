// Unpacks and parses one suite, which for a large one takes too long for the page's own thread.
import { gunzipSync } from 'fflate';
import { fromBase64, fromUtf8 } from '../../core/bytes.ts';
import type { ComparisonSetup } from '../../core/compare/comparison.ts';
import { unmatchedPins } from '../../core/compare/pins.ts';
import { messageOf } from '../../core/errors.ts';
import type { SuiteBlock } from '../../core/page.ts';
import { comparisonFromReport } from '../../core/report/from-report.ts';
import { unpackSuite, withoutCorpus } from '../../core/suite/packed.ts';
import type { Engine } from '../../core/suite/sightings.ts';
import { suiteCorpus, suiteSetup } from '../../core/suite/suite.ts';
import { groupsOf } from './groups.ts';
import type { LoadReply, LoadRequest } from './protocol.ts';
import { headOf, slicesOf } from './transfer.ts';

function setupOf({ packed, recorded }: SuiteBlock, engine: Engine | undefined): ComparisonSetup {
  if (recorded) return comparisonFromReport(recorded).setup;
  const suite = unpackSuite(packed);
  const setup = suiteSetup(suite, suiteCorpus(suite), { engine });
  const unmatched = unmatchedPins(setup.pins ?? [], setup.corpus);
  return { ...setup, corpusSha256: packed.corpusSha256, unmatchedPins: unmatched };
}

function* load(request: LoadRequest): Generator<LoadReply> {
  try {
    // Not the platform's inflate: the page has to open where that is the broken part.
    const block = JSON.parse(fromUtf8(gunzipSync(fromBase64(request.block)))) as SuiteBlock;
    const setup = setupOf(block, request.engine);
    yield { head: headOf(setup) };
    for (const slice of slicesOf(setup)) yield { slice };
    yield { groups: groupsOf(setup.corpus), packed: block.packed && withoutCorpus(block.packed) };
  } catch (error) {
    yield { error: messageOf(error) };
  }
}

addEventListener('message', ({ data }: MessageEvent<LoadRequest>) => {
  for (const reply of load(data)) postMessage(reply);
});
