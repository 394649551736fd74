/** How to tell acceptance from refusal: all that the core may know of what an answer means. */
export interface Accepts {
  field: string;
  values: string[];
  /** More values by which an adapter reports that what it wraps has crashed. */
  crashes?: string[];
}

export type Stance = 'accepts' | 'refuses' | 'crashes';

const SIGNALS = `ABRT ALRM BREAK BUS CHLD CONT EMT FPE HUP ILL INT IO IOT KILL PIPE POLL PROF PWR QUIT
  SEGV STKFLT STOP SYS TERM TRAP TSTP TTIN TTOU URG USR1 USR2 VTALRM WINCH XCPU XFSZ`;

/** A word for a crash, alone or before a detail, as in `panic: index out of range`. */
const CRASH_WORD = new RegExp(
  `^\\s*(?:crash(?:ed)?|panic(?:ked)?|time[ _-]?out|timed[ _-]?out|segfault|segmentation[ _-]fault|segv|skipped|sig(?:${SIGNALS.split(/\s+/).join('|')}))(?:$|[\\s:(!.])`,
  'i',
);

export function stanceOf(value: string, { values, crashes }: Accepts): Stance {
  if (values.includes(value)) return 'accepts';
  return crashes?.includes(value) || CRASH_WORD.test(value) ? 'crashes' : 'refuses';
}

/** Where a run does not say what acceptance is, a crash is still looked for in its verdict. */
export function acceptsOrDefault(accepts: Accepts | undefined, fields: readonly string[]): Accepts {
  return accepts ?? { field: fields.includes('verdict') ? 'verdict' : fields[0]!, values: [] };
}
