/** The sampler types that GLSL ES 3.00 gives no default precision. */
const STRICT_SAMPLERS =
  'sampler3D sampler2DArray sampler2DShadow samplerCubeShadow sampler2DArrayShadow ' +
  'isampler2D isampler3D isamplerCube isampler2DArray usampler2D usampler3D usamplerCube usampler2DArray';

const EXTENSION = /^\s*#\s*extension\b/;
const STATEMENT = /^\s*[^\s#]/;
const CONTINUED = /\\\r?$/;
const DIRECTIVE = /^\s*#\s*(\w+)/;

/**
 * Returns one line that makes high precision the default.
 * @param includesLowSamplers Whether it covers the two samplers that are `lowp` by default, which lose the bits of float textures.
 */
export function precisionLine(includesLowSamplers: boolean): string {
  const types = `float int ${STRICT_SAMPLERS}${includesLowSamplers ? ' sampler2D samplerCube' : ''}`;
  return types.replace(/\w+/g, 'precision highp $&;');
}

/** Replaces each comment with spaces, and keeps the lines where they are. */
export function blankComments(text: string): string {
  return text.replace(/\/\*[^]*?\*\/|\/\/.*/g, (comment) => comment.replace(/./g, ' '));
}

/**
 * Adds the precision line to a stage's lines. GLSL wants every `#extension` before the first statement, so the line
 * follows the last one that comes that early. If that lies within an `#if`, the line is repeated for the other branches
 * and after the `#endif`.
 * @param firstNumber The number that the compiler gives to `lines[0]`. All lines keep their numbers.
 */
export function addPrecision(lines: readonly string[], firstNumber: number, precision: string): string[] {
  const code = blankComments(lines.join('\n')).split('\n');
  const firstStatement = code.findIndex(
    (line, index) => STATEMENT.test(line) && !CONTINUED.test(code[index - 1] ?? ''),
  );
  const last = code.findLastIndex((line, index) => index < firstStatement && EXTENSION.test(line));
  if (last < 0) return [precision, `#line ${firstNumber}`, ...lines];

  let depth = 0;
  /** How many of the conditionals around the last `#extension` are still open. */
  let open = -1;
  return code.flatMap((line, index) => {
    const directive = DIRECTIVE.exec(line)?.[1] ?? '';
    const endsBranch = depth === open && ['elif', 'else', 'endif'].includes(directive);
    if (directive.startsWith('if')) depth++;
    else if (directive === 'endif') depth--;
    if (index !== last && !endsBranch) return line;
    open = depth;
    return [line, precision, `#line ${firstNumber + index + 1}`];
  });
}
