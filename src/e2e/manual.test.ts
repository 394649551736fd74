import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { expect, test } from 'vitest';
import { toJSONSchema } from 'zod/mini';
import { MEANINGS } from '../app/ui/Status.tsx';
import { manifestSchema } from '../formats/manifest-schema.ts';
import { listFiles } from '../host/node/files.ts';
import { packagePath } from '../host/node/package-root.ts';
import { MANUAL, partsOf } from '../testing/manual.ts';

const read = (path) => readFileSync(packagePath(path), 'utf8');
const exists = (path) => existsSync(packagePath(path));

const PAGES = [
  ...MANUAL,
  'CHANGELOG.md',
  'examples/README.md',
  'templates/suite/README.md',
  ...readdirSync(packagePath('vectors')).map((id) => `vectors/${id}/README.md`),
];

/** The anchors that GitHub gives a page's headings. */
const anchorsOf = (page) =>
  partsOf(page, 'heading').map(({ text }) =>
    text
      .toLowerCase()
      .replaceAll(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );

test.each(PAGES)('every relative link and anchor in %s resolves', (page) => {
  const broken = partsOf(page, 'link', 'image')
    .map(({ href }) => href)
    .filter((link) => {
      if (/^https?:/.test(link)) return false;
      const [path, anchor] = link.split('#');
      const target = path ? posix.join(posix.dirname(page), path) : page;
      return !exists(target) || (anchor !== undefined && !anchorsOf(target).includes(anchor));
    });
  expect(broken).toEqual([]);
});

test('every page that the source or a template names exists', () => {
  const named = ['src', 'templates']
    .flatMap((folder) => listFiles(packagePath(folder)).map((path) => `${folder}/${path}`))
    .filter((path) => /\.(tsx?|md|yml)$/.test(path))
    .flatMap((path) => read(path).match(/\bdocs\/[\w/-]+\.md/g) ?? []);
  expect(named.length).toBeGreaterThan(0);
  expect(named.filter((path) => !exists(path))).toEqual([]);
});

test('the manual names every member of suite.json, of an implementation and of a source', () => {
  const { properties } = toJSONSchema(manifestSchema);
  const members = [
    properties,
    properties.implementations.items.properties,
    properties.vectors.items.anyOf[1].properties,
  ].flatMap(Object.keys);
  const text = read('docs/suites.md');
  expect(members.filter((it) => !text.includes(`\`${it}\``) && !text.includes(`"${it}"`))).toEqual(
    [],
  );
});

test.each(Object.entries(MEANINGS))('the page and the manual explain %s alike', (status, words) => {
  expect(read('docs/reference.md')).toContain(`\`${status}\`. ${words}`);
});
