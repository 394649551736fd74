import { decodeTextFile } from '../../model/bytes.ts';
import { InputError } from '../../model/errors.ts';
import { toReport, type Run } from '../../report/report.ts';
import { bundleSuite } from '../../pack/bundle.ts';
import { readInputFile } from '../../host/node/files.ts';
import type { SuiteFolder } from '../../pack/folder.ts';
import { publishedSuite } from '../../pack/pack-suite.ts';
import { packagePath } from '../../host/node/package-root.ts';
import { assemblePage, type PageContents } from '../../pack/page.ts';

export function pageOf(contents: PageContents): string {
  const shell = decodeTextFile(readInputFile(packagePath('dist', 'shell.html')).bytes);
  try {
    return assemblePage(shell, contents);
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    throw new InputError('past the limit of 512 MiB for one suite in a page: take fewer vectors');
  }
}

/** The explorer, opened on a recorded run. The suites lend it their tools. */
export async function htmlReport(run: Run, suites: readonly SuiteFolder[]): Promise<string> {
  const lenders = suites
    .filter(({ manifest }) => manifest.tools)
    .map(async (suite) => {
      // Its implementations do not run there, and may be ones that only Node can.
      const manifest = { ...suite.manifest, implementations: [] };
      const tables = [manifest.requirements, manifest.sightings].flatMap((path) =>
        path === undefined ? [] : [[path, decodeTextFile(suite.read(path).bytes)] as const],
      );
      const texts = Object.fromEntries(tables);
      const code = await bundleSuite({ ...suite, manifest }, 'page');
      return publishedSuite(suite, {
        manifest,
        code,
        texts,
        binaries: {},
        vectorCount: 0,
        corpusSha256: '',
      });
    });
  return pageOf({
    suites: await Promise.all(lenders),
    recording: toReport(run, { detailed: true }),
  });
}
