/** An int is a `bigint` and a float is a `number`. */
export type Constant = bigint | number | boolean | string | Uint8Array;

export type Comparison = '==' | '!=' | '<' | '<=' | '>' | '>=';
export type Arithmetic = '+' | '-' | '*' | '/' | '%';
export type BinaryOperator = Comparison | Arithmetic;

export interface Literal {
  kind: 'literal';
  value: Constant;
}

/** A string with placeholders. */
export interface Template {
  kind: 'template';
  parts: Node[];
}

export interface Name {
  kind: 'name';
  name: string;
}

export interface Unary {
  kind: 'unary';
  operator: '-' | '!';
  operand: Node;
}

export interface Binary {
  kind: 'binary';
  operator: BinaryOperator;
  left: Node;
  right: Node;
}

export interface Logical {
  kind: 'logical';
  operator: '&&' | '||';
  left: Node;
  right: Node;
}

export interface Call {
  kind: 'call';
  callee: Node;
  args: Node[];
  /** Where the callee starts in the source. */
  offset: number;
}

export interface If {
  kind: 'if';
  condition: Node;
  consequent: Block;
  alternative: Block | If | undefined;
  /** Whether it stands inside an expression, be that only a pair of parentheses. */
  isOperand: boolean;
}

export interface Match {
  kind: 'match';
  subject: Node;
  arms: Arm[];
}

/** Alternatives after a wildcard or a name can never be tried, so they are not kept. */
export interface Arm {
  kind: 'arm';
  literals: Constant[];
  /** Whether a wildcard or a name follows the literals. */
  catchAll: boolean;
  /** That name. It is bound only when none of the literals matched. */
  binding: string | undefined;
  guard: Node | undefined;
  body: Node;
}

export interface Block {
  kind: 'block';
  statements: Node[];
  /** The names of the block's own `let` and `fn` statements. */
  declared: Set<string>;
}

export interface Let {
  kind: 'let';
  name: string;
  value: Node;
}

export interface Assign {
  kind: 'assign';
  name: string;
  value: Node;
}

export interface Reference {
  mutable: boolean;
  label: string | undefined;
}

export interface Parameter {
  name: string;
  reference: Reference | undefined;
}

export interface FunctionDeclaration {
  kind: 'function';
  name: string;
  generics: string[];
  parameters: Parameter[];
  body: Block;
  offset: number;
  /** The steps that one call costs. */
  cost: number;
}

export interface While {
  kind: 'while';
  condition: Node;
  body: Block;
  /** The steps that one test of the condition costs. */
  cost: number;
}

export interface Return {
  kind: 'return';
  value: Node | undefined;
}

export interface Jump {
  kind: 'break' | 'continue';
}

export interface Unsafe {
  kind: 'unsafe';
  body: Block;
}

export interface Region {
  kind: 'region';
  name: string;
}

/** Statements have values too, so one type serves for them and for expressions. */
export type Node =
  | Literal
  | Template
  | Name
  | Unary
  | Binary
  | Logical
  | Call
  | If
  | Match
  | Block
  | Let
  | Assign
  | FunctionDeclaration
  | While
  | Return
  | Jump
  | Unsafe
  | Region;

export function functionsOf(block: Block): FunctionDeclaration[] {
  return block.statements.filter((statement) => statement.kind === 'function');
}
