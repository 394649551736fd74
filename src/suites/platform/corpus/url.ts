import type { Vector } from '../../../model/vector.ts';
import { asciiJson } from '../ops/arguments.ts';
import { cases, each, mapTable, type Table } from './cases.ts';

const { raw } = String;

/** Every printable ASCII character that is no letter or digit, but these. */
export function punctuation(except = ''): string {
  return ' !"#$%&\'()*+,-./:;<=>?@[\\]^_`{|}~'.replace(/./g, (one) =>
    except.includes(one) ? '' : one,
  );
}

export const CONTROLS = '\0\x01\x08\x0b\x0c\x0e\x1f\x7f\x80';

/** An input, or an input and its base. */
export function parsing(table: Table<string | unknown[]>, call = 'new URL'): Vector[] {
  return cases(
    'url',
    { call, values: '' },
    mapTable(table, (given) => ({ values: asciiJson([given].flat()) })),
  );
}

const BASE = 'https://me:pw@h.test:81/a/b/c?q#f';

const STATIC_CASES: [name: string, given: unknown[]][] = [
  ['absolute', ['x:']],
  ['relative', ['/a']],
  ['with-base', ['/a', 'https://h.test']],
  ['bad-base', ['https://h.test/', 'nowhere']],
  ['empty-base', ['https://h.test/', '']],
  ['bad-port', ['http://h.test:65536']],
];

export function urlCases(): Vector[] {
  return [
    ...parsing({
      'url.trim': {
        ends: '\0\x1f http://h.test/a \x01\0',
        inside: 'h\tt\ntp:/\r/h.te\tst:8\n1/a\r\nb?c\td#e\nf',
        'inside-escape-and-dots': 'http://h.test/a/b/.\t./%\n41',
        'other-spaces-at-end': 'http://h.test/a\x7f\u00a0\u3000\ufeff',
        'no-break-space-first': '\u00a0http://h.test/',
      },
      'url.scheme': {
        capitals: 'HtTpS://h.test:443',
        'all-characters': 'A1+-.z:rest',
        'digit-first': '1a://h.test/',
        underscore: 'a_b://h.test/',
        'kelvin-sign': '\u212aey:a',
        none: 'h.test/a',
        empty: '',
      },
      'url.slashes': {
        none: 'https:h.test/a',
        many: raw`ws:/\//\h.test\a\b?c\d#e\f`,
        'no-host': 'http://?a',
        'other-one': 'x:/h.test/a',
        'other-three': 'x:///h.test/a',
        'other-backslashes': raw`x://h/a\b\..\c`,
      },
      'url.userinfo': {
        'last-at': 'http://a@b:c:d@e@h.test/',
        empty: 'http://:@h.test/',
        'only-password': 'http://:pw@h.test/',
        'empty-password': 'http://Me:@h.test/',
        'backslash-before-at': raw`http://h.test\@other.test/`,
        'hash-before-at': 'http://h.test#@other.test/',
        'no-host': 'x://me@/a',
      },
      'url.port': {
        'http-default': 'http://h.test:00000000000000000080/',
        'ws-default': 'ws://h.test:80/',
        'wss-default': 'wss://h.test:443/',
        'ftp-default': 'ftp://h.test:21/',
        'default-of-another': 'https://h.test:80/',
        gopher: 'gopher://h.test:70/',
        empty: 'http://h.test:/a',
        zero: 'http://h.test:0/',
        largest: 'http://h.test:065535/',
        'too-large': 'http://h.test:65536/',
        'wraps-32-bits': 'http://h.test:4294967377/',
        signed: 'http://h.test:+81/',
        letter: 'http://h.test:81a/',
        'no-host': 'x://:81/',
      },
      'url.path': {
        dots: 'http://h.test/a/./b/../c/.',
        'past-the-root': 'http://h.test/a/../../../b/c/..',
        'escaped-dots': 'http://h.test/a/b/c/d/%2e%2E/.%2e/%2E./%2e/e',
        'not-dots': 'http://h.test/.../..a/a../.a/..;/..%2f/%252e',
        'escaped-dot-in-name': 'http://h.test/%2ea/b%2E',
        'dot-file-then-dots': 'http://h.test/a/.b/../c/./d',
        'empty-segments': 'http://h.test//a///../b//',
        'dots-in-query': 'http://h.test/a/..?/../b#/./c',
        'other-dots': 'x://h/a/../b/./c',
        'other-climbs-to-root': 'x://h/a/..',
        'other-none': 'x://h?q',
        'would-read-as-host': 'x:/a/..//b',
      },
      'url.opaque-path': {
        dots: 'x:a/../b/./c',
        punctuation: `x:a${punctuation('?#')}z`,
        controls: `x:a${CONTROLS}\u00e9z`,
        'query-and-fragment': 'mailto:a@h.test?s=a b#c d',
        'space-before-query': 'x:a  ?q',
      },
      'url.empty': { both: 'http://h.test?#', doubled: 'http://h.test/??a##b?c' },
      'url.base': {
        empty: ['', BASE],
        sibling: ['d', BASE],
        parent: ['../d/', BASE],
        root: ['/d', BASE],
        query: ['?r', BASE],
        fragment: ['#g', BASE],
        authority: ['//other.test', BASE],
        'backslash-authority': [raw`/\other.test/d`, BASE],
        'three-slashes': ['///other.test/d', BASE],
        'same-scheme': ['https:d', BASE],
        'other-scheme': ['http:d', BASE],
        'colon-in-segment': ['1a:b', BASE],
        'not-special': ['../d', 'x://h/a/b/c?q'],
        'not-special-same-scheme': ['x:d', 'x://h/a/b'],
        'not-special-backslashes': [raw`\\d`, 'x://h/a/b'],
        'opaque-fragment': ['#g', 'x:a?q#f'],
        'opaque-path': ['d', 'x:a/b'],
        'opaque-query': ['?r', 'x:a'],
        'opaque-path-with-fragment': ['d#g', 'x:a'],
        invalid: ['https://h.test/', '/a'],
        'empty-string': ['https://h.test/', ''],
      },
      'url.file': {
        bare: 'file:',
        'no-slashes': 'file:a/b',
        host: raw`file:\\Server\a\b`,
        localhost: 'file://LocalHost/a',
        port: 'file://h:81/a',
        credentials: 'file://me@h/a',
        'four-slashes': 'file:////a',
        'drive-bar': 'file:///c|/a',
        'drive-as-host': 'file://C:/a',
        'drive-climbed': 'file:///C:/a/../../b',
        'drive-of-base': ['/b', 'file:///C:/a/c'],
        'host-of-base': ['/b', 'file://h/a/c?q'],
        'drive-only-in-file': 'http://h.test/C:/../a',
      },
      'url.origin': {
        'blob-https': 'blob:https://me@H.test:443/id',
        'blob-port': 'blob:http://h.test:81/id',
        'blob-ftp': 'blob:ftp://h.test/id',
        'blob-in-blob': 'blob:blob:https://h.test/id',
        'blob-no-url': 'blob:id',
        data: 'data:text/plain,https://h.test/',
      },
      'url-encode.userinfo': {
        username: `http://a${punctuation("/\\?#:'")}z@h.test/`,
        password: `x://a:${punctuation("/?#'")}${CONTROLS}z@h/`,
        apostrophe: "http://a'b:c'd@h.test/",
      },
      'url-encode.path': {
        special: `http://h.test/a${punctuation('?#^|')}z`,
        other: `x://h/a${punctuation('?#^|')}z`,
        caret: 'http://h.test/a^z',
        bar: 'http://h.test/a|z',
        controls: `http://h.test/a${CONTROLS}z`,
      },
      'url-encode.query': {
        special: `http://h.test/?a${punctuation('#')}${CONTROLS}z`,
        other: `x://h/?a${punctuation('#')}${CONTROLS}z`,
      },
      'url-encode.fragment': {
        special: `http://h.test/#a${punctuation()}${CONTROLS}z`,
        other: `x:a#a${punctuation()}${CONTROLS}z`,
      },
      'url-encode.escapes': {
        kept: 'http://%41%7e@h.test/%41%7e%2f%00%c3?%41%7e%2f#%41%7e%2f',
        broken: 'http://h.test/%/%4/%zz?%%4#%g',
        'utf-8': 'http://\u00e9@h.test/\u00ff\u07ff\u0800?e\u0301\uffff#\u{10000}\u{10ffff}',
        'lone-surrogates': 'http://h.test/\ud800a?\udc00#\udc00\ud800',
      },
    }),
    ...parsing(
      {
        'url.static': {
          ...each(STATIC_CASES, ([name, given]) => [`can-parse-${name}`, given]),
          'can-parse-opaque-base': ['a', 'x:b'],
          'can-parse-bad-ipv4': 'http://1.2.3.256/',
          'can-parse-untidy': ' HTTP:\\\u4f8b.test\n',
          'can-parse-no-argument': [],
        },
      },
      'URL.canParse',
    ),
    ...parsing(
      { 'url.static': each(STATIC_CASES, ([name, given]) => [`parse-${name}`, given]) },
      'URL.parse',
    ),
  ];
}
