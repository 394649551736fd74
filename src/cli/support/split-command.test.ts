import { expect, test } from 'vitest';
import { splitCommand } from './split-command.ts';

const { raw } = String;

test.each([
  [raw`target\release\mine.exe  -v`, [raw`target\release\mine.exe`, '-v']],
  [raw`"C:\Program Files\a.exe" .\b.py`, [raw`C:\Program Files\a.exe`, raw`.\b.py`]],
  [raw`'C:\Program Files\a.exe' ""`, [raw`C:\Program Files\a.exe`, '']],
  [raw`\\server\share\a.exe "\\server\b c"`, [raw`\\server\share\a.exe`, raw`\\server\b c`]],
  [raw`C:\O'Brien\a.exe C:\O'Brien\b`, [raw`C:\O'Brien\a.exe`, raw`C:\O'Brien\b`]],
  ['a dir\\ --in="b c\\\\" last\\', ['a', 'dir\\', '--in=b c\\', 'last\\']],
  [raw`a "say \"b c\"" \"`, ['a', 'say "b c"', '"']],
])('on Windows, %s', (text, words) => {
  expect(splitCommand(text, 'win32')).toEqual(words);
});

test('on Windows, an open quote is refused', () => {
  expect(() => splitCommand('a "b c', 'win32')).toThrow('not closed');
});

test('elsewhere, a backslash escapes', () => {
  expect(splitCommand(raw`a\ b c`, 'linux')).toEqual(['a b', 'c']);
});
