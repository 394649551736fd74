import type { Vector } from '../../../model/vector.ts';
import { asciiJson } from '../ops/arguments.ts';
import type { Step } from '../ops/url.ts';
import { cases, mapTable, type Table } from './cases.ts';
import { CONTROLS, punctuation } from './url.ts';

const FULL = 'http://me:pw@h.test:81/a?q=1#f';
const PLAIN = 'http://h.test/';
const PAIRS = 'a=1&b=2&a=3&A=4&a=1';

function changing(table: Table<[href: string, ...steps: Step[]]>): Vector[] {
  return cases(
    'url-steps',
    { href: '', steps: '' },
    mapTable(table, ([href, ...steps]) => ({ href, steps: asciiJson(steps) })),
  );
}

function params(table: Table<[init: unknown, ...steps: Step[]]>): Vector[] {
  return cases(
    'url-params',
    { init: '', steps: '' },
    mapTable(table, ([init, ...steps]) => ({ init: asciiJson(init), steps: asciiJson(steps) })),
  );
}

export function urlChangeCases(): Vector[] {
  return [
    ...changing({
      'url-set.href': {
        whole: [FULL, ['href', ' WSS://other.test:443?r=2 ']],
        relative: [FULL, ['href', '/b']],
      },
      'url-set.protocol': {
        'rest-ignored': [FULL, ['protocol', 'WSS://other.test']],
        tab: [FULL, ['protocol', 'w\ts']],
        'new-default-port': ['http://h.test:443/', ['protocol', 'https']],
        'to-not-special': [FULL, ['protocol', 'x']],
        'to-special': ['x://h/a', ['protocol', 'http']],
        'between-others': ['x:a', ['protocol', 'y+z']],
        invalid: [FULL, ['protocol', ''], ['protocol', ' https'], ['protocol', 'ws s']],
        'to-file-with-port': ['http://h.test:81/', ['protocol', 'file']],
        'from-file-without-host': ['file:///a', ['protocol', 'http']],
      },
      'url-set.credentials': {
        username: [PLAIN, ['username', `${punctuation("'")}\t\n\u00e9`]],
        password: [PLAIN, ['password', `${punctuation("'")}${CONTROLS}%41`]],
        'username-removed': [FULL, ['username', '']],
        'both-removed': [FULL, ['password', ''], ['username', '']],
        file: ['file://h/a', ['username', 'me'], ['password', 'pw']],
        'no-host': ['x:/a', ['username', 'me'], ['password', 'pw']],
      },
      'url-set.host': {
        'keeps-port': [FULL, ['host', 'GR\u00dcN.test']],
        'empty-port': [FULL, ['host', 'other.test:']],
        'default-port': [FULL, ['host', '0x7f.1:80']],
        'port-then-letters': [FULL, ['host', '[::01]:82a/b']],
        'port-too-large': [FULL, ['host', 'other.test:65536']],
        delimiter: [FULL, ['host', 'other.test\\b:82']],
        invalid: [FULL, ['host', ''], ['host', 'you@other.test'], ['host', 'a<z:82']],
        'opaque-path': ['x:a', ['host', 'h']],
        added: ['x:/a', ['host', 'H:80']],
        'added-before-empty-segment': ['x:/.//a', ['host', 'h:81']],
      },
      'url-set.hostname': {
        delimiter: [FULL, ['hostname', 'Ot\nher.test?r']],
        'with-port': [FULL, ['hostname', 'other.test:82']],
        ipv6: [FULL, ['hostname', '[::1]']],
        emptied: ['x://h/a', ['hostname', '']],
        'emptied-with-port': ['x://h:81/a', ['hostname', '']],
        'file-localhost': ['file://h/a', ['hostname', 'localhost']],
      },
      'url-set.port': {
        removed: [FULL, ['port', '']],
        default: [FULL, ['port', '080']],
        zero: [FULL, ['port', 0]],
        'leading-digits': [FULL, ['port', '82e1']],
        tab: [FULL, ['port', '8\t2']],
        'too-large': [FULL, ['port', '65536']],
        'letter-first': [FULL, ['port', 'a82']],
        negative: [FULL, ['port', '-1']],
        file: ['file://h/a', ['port', '82']],
      },
      'url-set.pathname': {
        delimiters: [FULL, ['pathname', 'b?c#d %41\u00e9 ']],
        'dots-and-backslashes': [FULL, ['pathname', '\\b\\%2e%2e\\c\n/.']],
        emptied: [FULL, ['pathname', '']],
        'other-emptied': ['x://h/a', ['pathname', '']],
        'would-read-as-host': ['x:/a', ['pathname', '//b']],
        'opaque-path': ['x:a', ['pathname', '/b']],
      },
      'url-set.search': {
        encoded: [FULL, ['search', "r=#' \u00e9+%41 "]],
        'two-marks': [FULL, ['search', '??r']],
        'only-mark': [FULL, ['search', '?']],
        removed: [FULL, ['search', '']],
      },
      'url-set.hash': {
        encoded: [FULL, ['hash', 'g`\n\0\ud800%41 ']],
        'two-marks': ['x:a', ['hash', '##g']],
        'only-mark': [FULL, ['hash', '#']],
        removed: [FULL, ['hash', '']],
      },
      'url-params.tie': {
        'reading-changes-nothing': [`${PLAIN}?a=b%20c~&&d`, ['get', 'a'], ['has', 'd']],
        'append-rewrites': [`${PLAIN}?a=b%20c~&&d#f`, ['append', 'e', '/']],
        'sort-rewrites': [`${PLAIN}?a=%7e&b`, ['sort']],
        'last-deleted': [FULL, ['delete', 'q']],
        'nothing-deleted': [`${PLAIN}?`, ['delete', 'q']],
        'set-after-search': [FULL, ['search', 'r=2&s=3'], ['set', 'r', '4']],
        'search-after-append': [FULL, ['append', 'r', '2'], ['search', 's=3'], ['has', 'r']],
        'setter-after-append': [FULL, ['append', 'r', '2'], ['pathname', 'b'], ['hash', 'g']],
        'append-after-href': [FULL, ['href', 'x:b?r=2'], ['append', 's', '3']],
        'second-mark': [`${PLAIN}??a=1`],
      },
    }),
    ...params({
      'url-params.parse': {
        separators: ['&&a&=&=b&c=&d==e=&f;g=h#i&'],
        plus: ['a+b=c+%2B%20&+'],
        'escaped-separators': ['a%3Db=c%26d&e=%2541'],
        'bad-escapes': ['a=%&b=%4&c=%zz%41&%%41=%4%41'],
        'utf-8': ['%c3%A9=%F0%9F%90%9F&\u00e9=e\u0301'],
        'bad-utf-8': ['a=%E9&b=%F0%9F%90z&c=%C0%80&d=%ED%A0%80'],
        'text-beside-bad-escape': ['a=\u00e9%E9&b=\u4f8b%zz%41'],
        'byte-order-mark': ['%EF%BB%BFa=%EF%BB%BFb&\ufeffc'],
        'white-space': [' a =\t%00\r\n '],
        charset: ['_charset_=windows-1252&a=%80'],
      },
      'url-params.init': {
        'two-marks': ['??a=1'],
        'whole-url': ['http://h.test/?a=1'],
        sequence: [
          [
            ['?b', '+%41'],
            ['a', null],
            ['?b', 1],
          ],
        ],
        'short-pair': [[['a']]],
        'long-pair': [[['a', '1', '2']]],
        record: [{ b: '1', '?a&': ['2', '3'], '': '+' }],
      },
      'url-params.write': {
        punctuation: [[[punctuation(), punctuation()]]],
        controls: [[['a\nb\rc\r\n', `${CONTROLS}\n\r\t`]]],
        'lone-surrogates': [
          [['\ud800', '\udc00\ud800\u{1f41f}']],
          ['append', '\udfff', '\ud800'],
          ['getAll', '\udbff'],
        ],
      },
      'url-params.sort': {
        stable: ['b=3&a=2&b=1&a=9&a=0', ['sort']],
        'stable-when-long': [
          Array.from({ length: 40 }, (_, at) => `${'cab'[((at * at) % 7) % 3]}=${40 - at}`).join(
            '&',
          ),
          ['sort'],
        ],
        'code-units': ['\uff21&\u{1f41f}&\ue000&z', ['sort']],
        'no-collation': ['b&B&\u00e9&a&_&10&9&e\u0301&=1&ab&f', ['sort']],
        'decoded-names': ['%7A=1&a+b=2&a!=3&a=4', ['sort']],
      },
      'url-params.change': {
        append: [PAIRS, ['append', 'b', '2'], ['append', '', ''], ['append', 'c', null]],
        set: [PAIRS, ['set', 'a', '+ '], ['set', 'c', '5']],
        delete: ['a=1&a=2&b=3&A=4&a=5', ['delete', 'a']],
        'delete-value': [PAIRS, ['delete', 'a', '1'], ['delete', 'b', '3']],
        'delete-empty-value': ['a=1&a', ['delete', 'a', '']],
        'missing-argument': [PAIRS, ['append', 'a']],
      },
      'url-params.read': {
        get: [
          'a=1&a=2&b&c+d=3',
          ['get', 'a'],
          ['get', 'b'],
          ['get', 'A'],
          ['get', 'c d'],
          ['get', 'c+d'],
        ],
        'get-all': [PAIRS, ['getAll', 'a'], ['getAll', 'c'], ['keys'], ['values']],
        has: [
          PAIRS,
          ['has', 'a'],
          ['has', 'B'],
          ['has', 'a', '3'],
          ['has', 'a', '2'],
          ['has', 'a', ''],
        ],
        'names-of-object': ['__proto__=1', ['get', '__proto__'], ['has', 'constructor']],
      },
    }),
  ];
}
