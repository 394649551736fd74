import { messageOf } from '../../model/errors.ts';
import { nameOf } from './choices.ts';

/**
 * The file, the cause and what to do. A message that ends in a full stop has its own advice. The
 * readers that the program shares give a cause alone, and do not always know the file.
 */
export function refusalOf(error: unknown, files: { path: string }[]): string {
  const message = messageOf(error);
  const namesFile = files.some(({ path }) => message.includes(path.replace(/.*\//, '')));
  const place = namesFile || files.length === 0 ? '' : `${nameOf({ files })}: `;
  if (message.endsWith('.')) return place + message;
  const advice = message.includes('past the limit')
    ? 'Drop less at a time, or use the lockstep program, which takes more.'
    : 'Correct that, and drop it again.';
  return `${place}${message}${message.endsWith('?') ? '' : '.'} ${advice}`;
}
