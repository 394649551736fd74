// Tagged JSON holds every value as a string, and a float or a time has many spellings.
export function normalize(value, { field }) {
  return field === 'output' ? respell(value) : value;
}

function respell(node) {
  if (Array.isArray(node)) return node.map(respell);
  if (typeof node !== 'object' || node === null) return node;
  if (typeof node.type === 'string' && typeof node.value === 'string')
    return { ...node, value: spelling(node.type, node.value) };
  return Object.fromEntries(Object.entries(node).map(([key, item]) => [key, respell(item)]));
}

function spelling(type, text) {
  if (type === 'float') return float(text);
  if (!type.includes('time')) return text;
  return text
    .toUpperCase()
    .replace(' ', 'T')
    .replace(/[-+]00:00$/, 'Z')
    .replace(/\.\d+/, (fraction) => fraction.replace(/\.?0*$/, ''));
}

function float(text) {
  if (/^[-+]?nan$/i.test(text)) return 'nan';
  const number = parseFloat(text) === Number(text) ? Number(text) : undefined;
  if (/^[-+]?inf(inity)?$/i.test(text)) return text.startsWith('-') ? '-inf' : 'inf';
  return Object.is(number, -0) ? '-0' : String(number ?? text);
}
