/** Control characters, the marks that reorder text, and what XML cannot hold. */
const UNPRINTABLE = /[\p{Cc}\p{Cs}\u2028-\u202e\u2066-\u2069\ufffe\uffff]/gu;

/** One line of users' text that cannot steer a terminal or pass for another line. */
export function printable(text: string): string {
  return text.replace(UNPRINTABLE, (character) => {
    const hex = character.charCodeAt(0).toString(16);
    return hex.length <= 2 ? `\\x${hex.padStart(2, '0')}` : `\\u${hex}`;
  });
}

const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };

export function escapeXml(text: string): string {
  return printable(text).replace(/[&<>"]/g, (character) => ENTITIES[character]!);
}

/** Safe in a paragraph, a heading or a table cell, and never a link, a mention or a formula. */
export function escapeMarkdown(text: string): string {
  return printable(text)
    .replace(/[\\`*[\]|~#$!]|(?<![a-z0-9])_|_(?![a-z0-9])|:(?=\/\/)|(?<=www)\.|^[-+=]/gi, '\\$&')
    .replace(/^(\d+)([.)])/, '$1\\$2')
    .replace(/[&<>]/g, (character) => ENTITIES[character]!)
    .replaceAll('@', '@<!-- -->');
}
