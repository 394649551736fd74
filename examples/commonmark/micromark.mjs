import { micromark } from 'micromark';

// The specification passes raw HTML and every kind of link through.
export default (text) =>
  micromark(text, { allowDangerousHtml: true, allowDangerousProtocol: true });
