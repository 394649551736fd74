/** The runs of one implementation on some vectors. */
export interface Figures {
  vectors: number;
  /** Of each run, in order. */
  seconds: number[];
  fastest: number;
  median: number;
  slowest: number;
  /** From the fastest run to the slowest, as a share of the fastest. */
  spread: number;
  /** From the fastest run: noise only ever adds time. */
  microsecondsPerVector: number;
}

export function figuresOf(seconds: number[], vectors: number, repeats: number): Figures {
  const sorted = seconds.toSorted((a, b) => a - b);
  const [fastest, slowest] = [sorted[0]!, sorted.at(-1)!];
  return {
    vectors,
    seconds,
    fastest,
    median: median(sorted),
    slowest,
    spread: fastest > 0 ? (slowest - fastest) / fastest : 0,
    microsecondsPerVector: (fastest * 1e6) / (vectors * repeats),
  };
}

function median(sorted: readonly number[]): number {
  const middle = (sorted.length - 1) / 2;
  return (sorted[Math.floor(middle)]! + sorted[Math.ceil(middle)]!) / 2;
}

/** Sums within each run, because the fastest runs of two programs may never have met. */
export function sumOf(parts: readonly Figures[], repeats: number): Figures {
  const seconds = parts[0]!.seconds.map((_, run) =>
    parts.reduce((total, part) => total + part.seconds[run]!, 0),
  );
  const vectors = parts.reduce((total, part) => total + part.vectors, 0);
  return figuresOf(seconds, vectors, repeats);
}
