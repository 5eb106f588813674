// Small declarations before and after a change. Each starts from `SHARED`, and `$` stands for a name of its own.
export const SHARED = `
  export class Base { #private; x: number }
  export class Derived extends Base { #private; y: number }
  export class Twin extends Base { #private }`;

const inClass = (before, after) => [`export abstract class $ { ${before} }`, `export abstract class $ { ${after} }`];
const inFunction = (before, after) => [before, after].map((each) => `export function $${each};`);
const withUse = (use) => (before, after) => [before, after].map((each) => `export interface $ { ${each} } ${use}`);
const inOptions = withUse('export function $use(options?: Readonly<$>): void;');
const inResult = withUse('export function $use(): Promise<$[]>;');
const inUnion = (before, after) =>
  [before, after].map((each) => `export type $ = ${each}; export function $use(a: $): $;`);

export const BREAKS = {
  'an export is removed': ['export const $: 1;', ''],
  'an export is hidden': ['export interface $ { a: 1 }', 'interface $ { a: 1 }'],
  'a class is exported as a type only': ['export class $ {}', 'declare class $ {} export type { $ };'],
  'a class becomes abstract': ['export class $ {}', 'export abstract class $ {}'],
  'a class loses an exported base': ['export class $ extends Base {}', 'export class $ { x: number }'],
  'a constant loses a member': ['export const $: { a: 1; b: 2 };', 'export const $: { a: 1 };'],
  'a method is removed': inClass('a(): void', ''),
  'a static is removed': inClass('static a(): void', 'a(): void'),
  'a protected member is removed': inClass('protected a(): void', 'private a'),
  'a member becomes protected': inClass('a(): void', 'protected a(): void'),
  'a constructor becomes private': inClass('constructor()', 'private constructor()'),
  'a constructor requires more': inClass('constructor(a?: number)', 'constructor(a: number)'),
  'a setter is removed': inClass('get a(): number; set a(a: number)', 'get a(): number'),
  'a getter is removed': inClass('get a(): number; set a(a: number)', 'set a(a: number)'),
  'a setter accepts less': inClass('get a(): 1; set a(a: 1 | 2)', 'get a(): 1; set a(a: 1)'),
  'a field becomes readonly': inClass('a: number', 'readonly a: number'),
  'a field accepts less': inClass('a: number | undefined', 'a: number'),
  'a field becomes an accessor': inClass('a: number', 'get a(): number; set a(a: number)'),
  'a getter gives more kinds': inClass('get a(): number', 'get a(): number | undefined'),
  'an abstract member is added': inClass('', 'abstract a(): void'),
  'a method becomes abstract': inClass('a(): void', 'abstract a(): void'),
  'a method accepts less': inClass('a(b: Base): void', 'a(b: Derived): void'),
  'a method wants a subclass with the same members': inClass('a(b: Base): void', 'a(b: Twin): void'),
  'a method no longer returns this': inClass('a(): this', 'a(): $'),
  'a hook must now return something': inClass('onA(): void', 'onA(): boolean'),
  'an iterator is removed': inClass('[Symbol.iterator](): Iterator<Base>', ''),
  'a merged member is removed': ['export class $ {} export interface $ { onA?(): unknown }', 'export class $ {}'],
  'a hidden base loses a member': ['a: 1', ''].map(
    (each) => `declare class $base { ${each} } export class $ extends $base {}`,
  ),
  'a hidden type accepts less': ['1 | 2', '1'].map(
    (each) => `type $kind = ${each}; export function $(a: $kind): void;`,
  ),
  'a generic base gets another argument': ['Derived', 'Base'].map(
    (each) => `declare class $base<T> { a(): T } export class $ extends $base<${each}> {}`,
  ),
  'an overload is removed': inFunction('(a: string): 1; export function $(a: number): 2', '(a: string): 1'),
  'a required parameter is added': inFunction('(): void', '(a: number): void'),
  'an optional parameter becomes required': inFunction('(a?: 1): void', '(a: 1 | undefined): void'),
  'an optional parameter is removed': inFunction('(a?: 1): void', '(): void'),
  'a rest parameter is removed': inFunction('(...a: 1[]): void', '(a?: 1): void'),
  'a parameter accepts less': inFunction('(a: string | number): void', '(a: string): void'),
  'a parameter no longer takes a readonly array': inFunction('(a: readonly Base[]): void', '(a: Base[]): void'),
  'a parameter wants a class for a plain object': inFunction('(a: { x: number }): void', '(a: Base): void'),
  'a parameter no longer takes anything': inFunction('(a: unknown): void', '(a: object): void'),
  'an inline option is removed': inFunction('(a: { b?: 1; c?: 2 }): void', '(a: { b?: 1 }): void'),
  'a callback is given less': inFunction('(a: (b: 1, c: 2) => void): void', '(a: (b: 1) => void): void'),
  'a callback is given a base class': inFunction('(a: (b: Derived) => void): void', '(a: (b: Base) => void): void'),
  'a result is a base class': inFunction('(): Promise<Derived>', '(): Promise<Base>'),
  'a result may be undefined': inFunction('(): number', '(): number | undefined'),
  'a result becomes readonly': inFunction('(): Base[]', '(): readonly Base[]'),
  'a result becomes void': inFunction('(): Base', '(): void'),
  'a tuple grows': inFunction('(a: [1, 2]): void', '(a: [1, 2, 3]): void'),
  'a type guard becomes a boolean': inFunction('(a: unknown): a is Base', '(a: unknown): boolean'),
  'a constraint is tightened': inFunction('<T extends Base>(a: T): T', '<T extends Derived>(a: T): T'),
  'a generic result loses its type': inFunction('<T extends Base>(a: T): T', '<T extends Base>(a: T): Base'),
  'a type parameter is added with no default': ['export class $<A> {}', 'export class $<A, B> {}'],
  'a mapped type loses its "?"': ['?', ''].map((each) => `export type $<T> = { [K in keyof T]${each}: 1 };`),
  'a conditional type changes': ['T', 'never'].map((each) => `export type $<T> = T extends Base ? ${each} : 1;`),
  'an option is removed': inOptions('a?: 1; b?: 2', 'a?: 1'),
  'an option becomes required': inOptions('a?: 1', 'a: 1'),
  'a required option is added': inOptions('a?: 1', 'a?: 1; b: 2'),
  'an option accepts less': inOptions('a?: 1 | 2', 'a?: 1'),
  'an option becomes readonly': inOptions('a?: 1', 'readonly a?: 1'),
  "an option's method is given a base class": inOptions('onA?(b: Derived): void', 'onA?(b: Base): void'),
  'a member of a result is removed': inResult('a: 1; b: 2', 'a: 1'),
  'a member of a result becomes optional': inResult('a: 1', 'a?: 1'),
  'a member of a result gives more kinds': inResult('a: { b: 1 }', 'a: { b: 1 | 2 }'),
  'an index signature is removed': inResult('[key: string]: 1', ''),
  'a union loses a name': inUnion("'a' | 'b' | 'c'", "'a' | 'b'"),
  'a union that is also a result gains undefined': inUnion("'a' | 'b'", "'a' | 'b' | undefined"),
};

export const ADDITIONS = {
  'an export is added': ['', 'export const $: 1;'],
  'members are added': inClass('a: 1', 'a: 1; b(): void; static c: 1; protected d: 1; onE?(): void'),
  'a setter is added': inClass('get a(): 1', 'get a(): 1; set a(a: 1)'),
  'a protected member becomes public': inClass('protected a(): void', 'a(): void'),
  'an abstract member is implemented': inClass('abstract a(): void', 'a(): void'),
  'a private constructor changes': inClass('private constructor()', 'constructor(a: 1)'),
  'a hook is given more': inClass('onA(b: 1): void', 'onA(b: 1, c?: 2): void'),
  'a type-only class becomes a value': ['declare class $ {} export type { $ };', 'export class $ {}'],
  'a class gains a type parameter with a default': [
    'export class $ { a(b: Base): Base }',
    'export class $<T = Base> { a(b: T): T }',
  ],
  'a member moves to a new base': [
    'export class $ { a: 1 }',
    'export class $base { a: 1 } export class $ extends $base {}',
  ],
  'a hidden base is renamed': ['$old', '$new'].map(
    (name) => `declare class ${name}<T> { a(): T } export class $ extends ${name}<Base> {}`,
  ),
  'a hidden base is folded in': [
    'declare class $base { a: 1 } export class $ extends $base {}',
    'export class $ { a: 1 }',
  ],
  'a hidden generic type is renamed': ['$old', '$new'].map(
    (name) =>
      `type ${name}<T> = { [K in keyof T]: T[K] extends 1 ? K : never }[keyof T]; export function $<T>(a: ${name}<T>): void;`,
  ),
  'a stand-in for a class gives way to the class': [
    'interface $stand extends Base {} export function $(a: $stand): $stand;',
    'export function $(a: Base): Base;',
  ],
  'an overload is added': inFunction('(a: string): 1', '(a: number): 2; export function $(a: string): 1'),
  'overloads are joined': inFunction('(a: 1): void; export function $(a: 2): void', '(a: 1 | 2): void'),
  'an optional parameter is added': inFunction('(a: 1): void', '(renamed: 1, b?: 2): void'),
  'a parameter becomes optional': inFunction('(a: 1): void', '(a?: 1): void'),
  'a parameter takes a base class': inFunction('(a: Derived[]): void', '(a: Iterable<Base>): void'),
  'a parameter takes a plain object for a class': inFunction('(a: Derived): void', '(a: { x: number }): void'),
  'a function becomes generic': inFunction('(a: Base): Base', '<T extends Base>(a: T): T'),
  'a constraint is loosened': inFunction('<T extends Derived>(a: T): T', '<U extends Base>(a: U): U'),
  'a callback is given more': inFunction('(a: (b: Base) => void): void', '(a: (b: Derived, c: 2) => void): void'),
  'a result is narrower': inFunction('(): Base | undefined', '(): Derived'),
  'a void function returns something': inFunction('(): void', '(): boolean'),
  'an option is added': inOptions('a?: 1', 'a?: 1; b?: 2'),
  'an option accepts more': inOptions('a: 1', 'a?: 1 | string'),
  'a result gains a member': inResult('a?: 1', 'a: 1; b: 2'),
  'a union of names gains one': inUnion("'a' | 'b'", "'a' | 'b' | 'c'"),
};
