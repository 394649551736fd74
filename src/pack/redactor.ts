import { existsSync } from 'node:fs';
import { homedir, tmpdir } from 'node:os';
import { dirname, isAbsolute, parse, resolve, sep } from 'node:path';
import { pathToFileURL } from 'node:url';
import { commandsOf, type RunSpec } from '../engine/spec.ts';

const COMMAND = 'a command';
const HIDDEN = '…';
/** Text this plain turns up by chance, so replacing it would only garble notes. */
const ORDINARY = /^(.{0,7}|[a-z]{1,12}|--[a-z-]+)$/is;
const SECRET_NAME = /TOKEN|SECRET|PASSW|KEY|CREDENTIAL/i;
/** The folders of an absolute path, up to its last name. */
const FOLDERS =
  /(?<=^|[\s"'`(=,[<]|\w:(?!\/\/))(?:(?:file:\/\/)?(?:\/[^\s"'`/]+)+(?=\/)|[a-z]:(?:[\\/]+[^\s"'`\\/:]+)+(?=[\\/]))/gi;
const STDERR_TAIL = /\nstderr:\n.*/s;

/**
 * Takes command lines, environment values and absolute paths out of text that is to be published.
 * Ids, values, `about` and `version` never come here.
 */
export class Redactor {
  private readonly lines: string[];
  private readonly replacements = new Map<string, string>();
  private readonly known: RegExp;

  constructor(specs: readonly RunSpec[]) {
    const columns = specs.flatMap((spec) => spec.columns);
    const commands = columns.flatMap(({ runner }) => (runner ? commandsOf(runner) : []));
    // A flag's command is known as it was typed, too.
    const typed = columns.flatMap(({ runner, source }) => (runner && source ? [source] : []));
    this.lines = longestFirst([...commands.map((argv) => argv.join(' ')), ...typed]);
    const homes = [
      ...new Set([resolve(), ...specs.map(({ directory = '.' }) => resolve(directory))]),
    ];

    for (const [name, value = ''] of Object.entries(process.env)) {
      const hides = !ORDINARY.test(value) || (SECRET_NAME.test(name) && value.length > 5);
      if (hides && !isAbsolute(value)) this.replacements.set(value, `$${name}`);
    }
    const words = commands.flatMap((argv) => argv.flatMap(withValue));
    const programs = commands.map((argv) => argv[0]);
    for (const word of words) {
      const isFile =
        programs.includes(word) || homes.some((home) => existsSync(resolve(home, word)));
      if (!isFile && !ORDINARY.test(word)) this.replacements.set(word, HIDDEN);
    }
    for (const line of this.lines) if (line.includes(' ')) this.replacements.set(line, COMMAND);
    // These are known whole, even where they hold spaces.
    const named = [...words, ...process.argv.flatMap(withValue), ...Object.values(process.env)];
    const parents = named.flatMap((path = '') => (isAbsolute(path) ? dirname(path) : []));
    for (const folder of [...parents, tmpdir(), homedir()]) this.hideFolder(folder, HIDDEN);
    for (const home of homes) this.hideFolder(home, '.');

    const patterns = longestFirst([...this.replacements.keys()]).map((text) => {
      const pattern = text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
      return isAbsolute(text) ? `(?<![\\w.])${pattern}(?![\\w-])` : pattern;
    });
    this.known = new RegExp(patterns.join('|') || '(?!)', 'g');
  }

  /** A note may hold `/a/b` that is no path, so it loses only what is known to be this machine's. */
  note(text: string): string {
    return text.replace(this.known, (found) => this.replacements.get(found)!);
  }

  /** A notice, a title or a path. */
  text(text: string): string {
    return this.note(text).replace(FOLDERS, HIDDEN);
  }

  /** A program may print anything to stderr, so none of that is kept. */
  error(text: string): string {
    return this.text(text.replace(STDERR_TAIL, ''));
  }

  /** What a column says that it ran. */
  source(text: string): string {
    const rest = this.lines.reduce((left, line) => left.replaceAll(line, ''), text);
    return text !== '' && /^(; )*$/.test(rest) ? COMMAND : this.text(text);
  }

  private hideFolder(folder: string, replacement: string): void {
    if (folder === parse(folder).root || folder.endsWith(sep)) return;
    for (const form of [folder, pathToFileURL(folder).href])
      this.replacements.set(form, replacement);
  }
}

/** A word, and what follows its `=` if it has one. */
function withValue(word: string): string[] {
  return [word, word.slice(word.indexOf('=') + 1)];
}

function longestFirst(texts: string[]): string[] {
  return texts.toSorted((a, b) => b.length - a.length);
}
