// Answers the number ops inside QuickJS, and adds no check of its own: node numbers.mjs VECTORS
import variant from '@jitl/quickjs-singlefile-cjs-release-sync';
import { newQuickJSWASMModuleFromVariant } from 'quickjs-emscripten-core';
import { serve, versionOf } from './protocol.mjs';

/** QuickJS runs this function's source, so Node neither reads nor writes a number. */
function inside(op, call, extra, values) {
  const view = new DataView(new ArrayBuffer(8));
  const exactly = (number) => {
    if (Object.is(number, -0)) return '-0';
    if (Number.isSafeInteger(number) || !Number.isFinite(number)) return number;
    view.setFloat64(0, number);
    return `0x${view.getBigUint64(0).toString(16).padStart(16, '0')}`;
  };
  const calls = {
    'number-format': (bits) => {
      view.setBigUint64(0, BigInt(`0x${bits}`));
      return view.getFloat64(0)[call](...extra);
    },
    'number-parse': (text) => exactly(globalThis[call](text, ...extra)),
    bigint: (given) => {
      const value = BigInt(given);
      if (call === 'BigInt') return value;
      if (call === 'Number') return exactly(Number(value));
      return value.toString(...extra);
    },
  };
  const words = values.map((value) => {
    try {
      return calls[op](value);
    } catch (error) {
      return error.name;
    }
  });
  return `[${words.join(', ')}]`;
}

const quickjs = await newQuickJSWASMModuleFromVariant(variant);
const quoted = (part) => JSON.stringify(part.toString());

function run(op, call, extra, values) {
  const lists = [extra, values].map((json) => `JSON.parse(${quoted(json)})`).join();
  return quickjs.evalCode(`(${inside.toString()})("${op}", ${quoted(call)}, ${lists})`);
}

serve(['quickjs', versionOf('quickjs-emscripten-core'), 'QuickJS as WebAssembly, from npm'], {
  'number-format': (call, extra, values) =>
    run('number-format', call, extra, JSON.stringify(values.toString('hex').match(/.{16}/g))),
  'number-parse': (...parts) => run('number-parse', ...parts),
  bigint: (...parts) => run('bigint', ...parts),
});
