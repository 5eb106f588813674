// Writes top-level classes as constants. A declared class has a second, inner name, which takes a minifier's first
// letter. Methods then name their parameters differently from functions, and gzip finds fewer repeats.

const CLASS = /^(export )?class (\w+)( .*\{\}| .*\{\n[^]*?^\})$/gm;
/** A static field or block runs before a constant is assigned, so it could not refer to its own class. */
const STATIC_CODE = /^ {2}static (\{|[^(\n]* = )/m;

/** Returns compiled code with `class A {}` as `const A = class {};`. The class is still named `A`. */
export const withClassExpressions = (code) =>
  code.replace(CLASS, (text, keyword = '', name, rest) =>
    STATIC_CODE.test(rest) ? text : `${keyword}const ${name} = class${rest};`,
  );
