// Follows each page of the manual from the top, in an empty folder.
// - A block whose language is followed by a file name is saved as that file.
// - Each line of an `sh` block must exit with 0, unless its comment says "exits with 1".
// - A `text` block must be part of what the `sh` block before it printed.
import { existsSync, mkdirSync, readFileSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { packagePath } from '../host/node/package-root.ts';
import { MANUAL, partsOf } from '../testing/manual.ts';
import { PROGRAM, Sandbox } from '../testing/program.ts';

const packageOf = (...folder) => JSON.parse(readFileSync(packagePath(...folder, 'package.json')));

function link(sandbox, target, name) {
  const path = join(sandbox.path, 'node_modules', name);
  mkdirSync(dirname(path), { recursive: true });
  symlinkSync(target, path);
}

/** Installing has tests of its own, so this checks what an npm line names, and links it. */
function standInForNpm(sandbox, line) {
  const script = /^npm run (\S+)/.exec(line)?.[1];
  if (script) expect(packageOf().scripts).toHaveProperty([script]);
  for (const [, name, version] of line.matchAll(/ ([\w-]+)@([\d.]+)/g)) {
    expect(packageOf('node_modules', name).version).toBe(version);
    link(sandbox, packagePath('node_modules', name), name);
  }
}

async function runLine(sandbox, line) {
  const script = `PATH="$PWD/node_modules/.bin:$PATH"\n${line}`;
  const { status, stdout, stderr } = await sandbox.exec('sh', '-c', script);
  expect(status, `${line}\n${stderr}`).toBe(line.includes('# exits with 1') ? 1 : 0);
  const out = /--out (\S+)/.exec(line)?.[1];
  if (out) expect(existsSync(join(sandbox.path, out)), line).toBe(true);
  return stdout;
}

test.each(MANUAL)('the examples of %s work', async (page) => {
  const sandbox = new Sandbox();
  link(sandbox, packagePath(), 'lockstep');
  link(sandbox, PROGRAM, '.bin/lockstep');
  const blocks = partsOf(page, 'code');
  expect(blocks.length).toBeGreaterThan(0);
  let printed = '';
  for (const { lang, text } of blocks) {
    const [language, file] = lang.split(' ');
    if (file) sandbox.write({ [file]: `${text}\n` });
    else if (language === 'text') expect(printed).toContain(text);
    else if (language === 'sh') {
      printed = '';
      for (const line of text.split('\n')) {
        if (/^(npm|npx|export) /.test(line)) standInForNpm(sandbox, line);
        else printed += await runLine(sandbox, line);
      }
    }
  }
});
