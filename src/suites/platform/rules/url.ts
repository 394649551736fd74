const URL = 'URL Standard';
const PARSER = `${URL}, basic URL parser`;
const SETS = `${URL}, Percent-encoded bytes`;
const FORM = `${URL}, application/x-www-form-urlencoded`;
const PARAMS = `${URL}, URLSearchParams class`;
const setter = (name: string): string => `${URL}, URL class, ${name} setter`;

export const URL_RULES = {
  'url.trim': [
    PARSER,
    'Controls and spaces are trimmed from the ends, and tabs and newlines are removed everywhere.',
  ],
  'url.scheme': [
    `${PARSER}, scheme state`,
    'A scheme is an ASCII letter and then letters, digits, +, - and dots. It is lowercased.',
  ],
  'url.slashes': [
    `${PARSER}, special authority states`,
    'A special scheme takes any number of slashes or backslashes before its host. Another takes exactly two slashes.',
  ],
  'url.userinfo': [
    `${PARSER}, authority state`,
    'The last @ ends the credentials, and their first colon starts the password. A host must follow.',
  ],
  'url.port': [
    `${PARSER}, port state`,
    "A port is ASCII digits up to 65535. A special scheme's default port is dropped.",
  ],
  'url.path': [
    `${PARSER}, path state`,
    'Segments of one or two dots, also written %2e, are resolved. Nothing else is decoded or merged.',
  ],
  'url.opaque-path': [
    `${PARSER}, opaque path state`,
    'An opaque path keeps its dots and encodes only controls, non-ASCII text and a space before ? or #.',
  ],
  'url.empty': [
    `${URL}, URL serializer`,
    'An empty query or fragment keeps its ? or # in href, and reads as the empty string.',
  ],
  'url.base': [
    `${PARSER}, relative states`,
    'A relative reference takes from its base all that comes before its own first part. The base must parse.',
  ],
  'url.file': [
    `${PARSER}, file states`,
    'A file URL has no credentials or port, localhost is the empty host, and a drive letter is never climbed out of.',
  ],
  'url.origin': [
    `${URL}, Origin`,
    'Special schemes but file have a tuple origin, and blob has that of an inner http or https URL. Others are opaque.',
  ],
  'url.static': [
    `${URL}, URL class`,
    'canParse and parse accept what the constructor accepts, and give false or null for the rest.',
  ],

  'url-host.domain': [
    `${URL}, host parser`,
    'A domain is percent-decoded once, and lowercased. No rule of DNS on lengths or hyphens applies.',
  ],
  'url-host.forbidden': [
    `${URL}, forbidden domain code point`,
    'After decoding, a domain has no control, space, #, %, /, :, <, >, ?, @, [, \\, ], ^ or |.',
  ],
  'url-host.ipv4': [
    `${URL}, IPv4 parser and ends in a number checker`,
    'A host that ends in a number is up to four decimal, octal or hexadecimal numbers. The last fills the bytes that are left.',
  ],
  'url-host.ipv6': [
    `${URL}, IPv6 parser and serializer`,
    'An address has eight pieces, at most one ::, and may end in strict dotted decimal. Its first longest run of two or more zeros is compressed.',
  ],
  'url-host.opaque': [
    `${URL}, opaque-host parser`,
    'The host of a scheme that is not special keeps its case and escapes, and has no forbidden host code point.',
  ],
  'url-host.idna-mapping': [
    `${URL}, domain parser; UTS #46 §4`,
    'A domain is mapped without transitional processing, normalised to NFC, and written in Punycode.',
  ],
  'url-host.idna-validity': [
    `${URL}, domain parser; UTS #46 §4.1`,
    'A domain that is not all ASCII has valid Punycode, no disallowed character or leading mark, and keeps the joiner and bidi rules.',
  ],
  'url-host.idna-ascii': [
    `${URL}, domain parser`,
    'A domain that is all ASCII is only lowercased, even where its Punycode is invalid. Earlier editions refused that.',
  ],

  'url-encode.userinfo': [SETS, 'Credentials encode what a path does, and / : ; = @ [ \\ ] |.'],
  'url-encode.path': [
    SETS,
    'A path encodes controls, non-ASCII text, space and " # < > ? ^ ` { }.',
  ],
  'url-encode.query': [
    SETS,
    'A query encodes controls, non-ASCII text, space and " # < >. With a special scheme it encodes \' too.',
  ],
  'url-encode.fragment': [SETS, 'A fragment encodes controls, non-ASCII text, space and " < > `.'],
  'url-encode.escapes': [
    SETS,
    'A percent sign stays as it is written. Text is encoded as UTF-8, and a lone surrogate as U+FFFD.',
  ],

  'url-set.href': [setter('href'), 'The value is parsed with no base, and a failure throws.'],
  'url-set.protocol': [
    setter('protocol'),
    'A scheme changes only to one that is as special, and its default port is then dropped.',
  ],
  'url-set.credentials': [
    setter('username and password'),
    'The value is encoded with the userinfo set. A file URL, or one without a host, takes none.',
  ],
  'url-set.host': [
    setter('host'),
    'The value is read up to a delimiter. A bad host changes nothing, and a missing or bad port leaves the old port.',
  ],
  'url-set.hostname': [
    setter('hostname'),
    'The value is read as for host, but one with a port changes nothing.',
  ],
  'url-set.port': [
    setter('port'),
    'The leading digits are the port, and the empty string removes it. Any other value changes nothing.',
  ],
  'url-set.pathname': [
    setter('pathname'),
    'The value replaces a path that is not opaque, with ? and # encoded.',
  ],
  'url-set.search': [
    setter('search'),
    'One leading ? is dropped, # is encoded, and the empty string removes the query.',
  ],
  'url-set.hash': [
    setter('hash'),
    'One leading # is dropped, and the empty string removes the fragment.',
  ],

  'url-params.parse': [
    `${FORM} parsing`,
    'Pairs are split at & and their first =. A + is a space, a bad escape stays, and bad UTF-8 becomes U+FFFD.',
  ],
  'url-params.init': [
    PARAMS,
    'A string loses one leading ?. A sequence holds pairs of exactly two, and a record keeps its order.',
  ],
  'url-params.write': [
    `${FORM} serializing`,
    'All but ASCII letters, digits and * - . _ is encoded, and a space becomes +. Newlines are kept.',
  ],
  'url-params.sort': [
    `${PARAMS}, sort`,
    'Pairs are sorted by the UTF-16 code units of their names, and equal names keep their order.',
  ],
  'url-params.change': [
    PARAMS,
    'append adds at the end. set keeps the place of the first pair and removes the rest. delete removes every match.',
  ],
  'url-params.read': [
    PARAMS,
    'get gives the first value or null, and getAll every one. has may be given a value too.',
  ],
  'url-params.tie': [
    `${PARAMS}, update`,
    "A change to a URL's parameters rewrites its whole query, or removes it, and the same object follows the URL.",
  ],
} satisfies Record<string, [source: string, statement: string]>;
