import { expect, test } from 'vitest';
import { wasi } from './wasi-job.ts';

const [IN, OUT, COUNT, IOVEC, END] = [0, 256, 512, 520, 528];
const [REALTIME, MONOTONIC] = [0, 1];
const HOUR_MS = 3_600_000;

/** Any number below 8,192, signed or not. */
const number = (n) => [(n & 127) | 128, n >> 7];
const sized = (bytes) => [...number(bytes.length), ...bytes];
const list = (...items) => [items.length, ...items.flat()];
const name = (text) => sized([...Buffer.from(text)]);
const section = (id, ...items) => [id, ...sized(list(...items))];
const constant = (n) => [0x41, ...number(n)];
const call = (index, ...args) => [...args.flatMap(constant), 0x10, index];

/** A program that polls once, prints its memory, and exits with the call's error number. */
function pollingProgram(subscriptions) {
  const memory = Buffer.alloc(END).fill(0xee, OUT, IOVEC);
  for (const [index, { type = 0, subject, ms = 0, absolute = 0 }] of subscriptions.entries()) {
    const at = IN + index * 48;
    memory.writeBigUInt64LE(BigInt(100 + index), at);
    memory.writeUInt8(type, at + 8);
    memory.writeUInt32LE(subject, at + 16);
    memory.writeBigUInt64LE(BigInt(Math.ceil(ms)) * 1_000_000n, at + 24);
    // A precision whose upper half would read as the flag for absolute time.
    memory.writeBigUInt64LE(absolute ? 0n : 1n << 32n, at + 32);
    memory.writeUInt16LE(absolute, at + 40);
  }
  memory.writeUInt32LE(IOVEC, IOVEC + 4);
  const imported = (field, type) => [...name('wasi_snapshot_preview1'), ...name(field), 0, type];
  const i32 = 0x7f;
  const poll = call(0, IN, OUT, subscriptions.length, COUNT);
  const [drop, end] = [0x1a, 0x0b];
  return Uint8Array.from([
    ...Buffer.from('\0asm\x01\0\0\0'),
    ...section(1, [0x60, 4, i32, i32, i32, i32, 1, i32], [0x60, 1, i32, 0], [0x60, 0, 0]),
    ...section(2, imported('poll_oneoff', 0), imported('fd_write', 0), imported('proc_exit', 1)),
    ...section(3, [2]),
    ...section(5, [0, 1]),
    ...section(7, [...name('memory'), 2, 0], [...name('_start'), 0, 3]),
    ...section(10, sized([0, ...poll, ...call(1, 1, IOVEC, 1, END), drop, ...call(2), end])),
    ...section(11, [0, ...constant(0), end, ...sized([...memory])]),
  ]);
}

async function poll(...subscriptions) {
  let memory;
  const job = { wasm: pollingProgram(subscriptions), vectors: new Uint8Array(), args: [] };
  const { code } = await wasi(job, ({ bytes }) => (memory = Buffer.from(bytes)));
  if (code !== 0) return { code };
  expect(memory.readUInt32LE(COUNT)).toBeLessThanOrEqual(subscriptions.length);
  return Array.from({ length: memory.readUInt32LE(COUNT) }, (_, index) => ({
    index: Number(memory.readBigUInt64LE(OUT + index * 32)) - 100,
    error: memory.readUInt16LE(OUT + index * 32 + 8),
    type: memory.readUInt8(OUT + index * 32 + 10),
  }));
}

test.each([REALTIME, MONOTONIC])('a sleep on clock %i lasts, and is one event', async (subject) => {
  const start = performance.now();
  expect(await poll({ subject, ms: 60 })).toEqual([{ index: 0, error: 0, type: 0 }]);
  expect(performance.now() - start).toBeGreaterThanOrEqual(60);
});

test.each([
  [REALTIME, () => Date.now()],
  [MONOTONIC, () => performance.now()],
])('a sleep until a time on clock %i ends then', async (subject, now) => {
  const ms = now() + 60;
  const events = await poll({ subject: MONOTONIC, ms: 200 }, { subject, ms, absolute: 1 });
  expect(events).toContainEqual({ index: 1, error: 0, type: 0 });
  expect(now()).toBeGreaterThanOrEqual(ms);
});

test('only the clocks that are due give events', async () => {
  const clocks = [HOUR_MS, 20, HOUR_MS, 20].map((ms) => ({ subject: MONOTONIC, ms }));
  expect(await poll(...clocks)).toMatchObject([{ index: 1 }, { index: 3 }]);
});

test('descriptors are ready at once, and a bad subscription is an event with an error', async () => {
  const events = await poll(
    { subject: MONOTONIC, ms: HOUR_MS },
    { type: 1, subject: 0 },
    { type: 2, subject: 1 },
    { type: 1, subject: 99 },
    { subject: 99 },
  );
  expect(events).toEqual([
    { index: 1, error: 0, type: 1 },
    { index: 2, error: 0, type: 2 },
    { index: 3, error: 8, type: 1 },
    { index: 4, error: 28, type: 0 },
  ]);
});

test('polling nothing is invalid', async () => {
  expect(await poll()).toEqual({ code: 28 });
});
