/** Literals at the edges of each type, for the generator and the mutator. */
export const LITERALS = {
  int: `0 1 2 3 5 7 10 63 255 0x7f 0b101 2147483648 4294967297 94906267 9007199254740991
    9007199254740993 9223372036854775807 9223372036854775808 6364136223846793005`.split(/\s+/),
  float: `0.0 1.0 0.1 0.5 2.5 3. 1e21 1e-7 1e308 1e400 5e-324 2.98023223876953125e-8
    9007199254740993.0 123456.789`.split(/\s+/),
  bool: ['true', 'false'],
  string: String.raw`"" "a" "ab" "Z" "10" "é" "｡" "😀" "\t|" "\x41" "\{" "}" "{}"`.split(' '),
  bytes: String.raw`b"" b"k" b"\x00\xff\n" b"é\"\\"`.split(' '),
};

export type ValueType = keyof typeof LITERALS;

export const VALUE_TYPES = Object.keys(LITERALS) as ValueType[];
export const ARITHMETIC = ['+', '-', '*', '/', '%'];
export const COMPARISONS = ['==', '!=', '<', '<=', '>', '>='];
