/** Control characters, the marks that reorder text, and what XML cannot hold. */
const UNPRINTABLE = /[\p{Cc}\p{Cs}\u2028-\u202e\u2066-\u2069\ufffe\uffff]/gu;

/** GitHub, Azure and TeamCity obey `##[`, `##vso[` and `##teamcity[` anywhere in a line. */
const HASH_COMMAND = /(?<=#)#(?=(?:vso|teamcity)?\[)/gi;
/** GitHub also obeys `::name` after the spaces that start a line. An IPv6 address is no name. */
const COLON_COMMAND = /^([^\S\r\n]*):(?=:(?![\da-f]{0,4}(?![\w-])))/gim;

/** Respells one character of whatever a CI runner would take for a command in its log. */
export function withoutLogCommands(text: string, hash = '\\x23', colon = '\\x3a'): string {
  return text.replace(HASH_COMMAND, hash).replace(COLON_COMMAND, `$1${colon}`);
}

/** Parses to the same value as `JSON.stringify` gives. */
export function toJson(value: unknown, indent?: number): string {
  return JSON.stringify(value, null, indent).replace(HASH_COMMAND, '\\u0023');
}

/** One line of users' text that cannot steer a terminal or a CI runner, or pass for another line. */
export function printable(text: string): string {
  return withoutLogCommands(visible(text));
}

export function visible(text: string): string {
  return text.replace(UNPRINTABLE, (character) => {
    const hex = character.charCodeAt(0).toString(16);
    return hex.length <= 2 ? `\\x${hex.padStart(2, '0')}` : `\\u${hex}`;
  });
}

const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };

export function escapeXml(text: string): string {
  const escaped = visible(text).replace(/[&<>"]/g, (character) => ENTITIES[character]!);
  return withoutLogCommands(escaped, '&#35;', '&#58;');
}

/** Safe in a paragraph, a heading or a table cell, and never a link, a mention or a formula. */
export function escapeMarkdown(text: string): string {
  return visible(text)
    .replace(/[\\`*[\]|~#$!]|(?<![a-z0-9])_|_(?![a-z0-9])|:(?=\/\/)|(?<=www)\.|^[-+=]/gi, '\\$&')
    .replace(COLON_COMMAND, '$1\\:')
    .replace(/^(\d+)([.)])(?!\d)/, '$1\\$2')
    .replace(/[&<>]/g, (character) => ENTITIES[character]!)
    .replaceAll('@', '@<!-- -->');
}
