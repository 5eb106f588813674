import { link } from './program.js';
import { fragmentStages } from './shader-outputs.js';
import { addPrecision, blankComments, precisionLine } from './shader-precision.js';

type Defines = Readonly<Record<string, number | string>>;

/** One stage's GLSL, and where it stands in the text that the user wrote. */
export interface StageSource {
  readonly stage: 'vertex' | 'fragment';
  /** The whole text, of which the stage may be a part. */
  readonly lines: readonly string[];
  /** Indices into `lines`; the end is not included. */
  readonly start: number;
  readonly end: number;
}

const TYPE_LINE = /^\s*#type\b\s*(\S*)/;
const VERSION_LINE = /^\s*#\s*version\b/;

const splitLines = (text: string): string[] => text.replace(/^\uFEFF/, '').split(/\r\n|\r|\n/);

function wholeStage(stage: StageSource['stage'], text: string): StageSource {
  const lines = splitLines(text);
  return { stage, lines, start: 0, end: lines.length };
}

export function vertexAndFragment([vertex, fragment]: readonly string[]): StageSource[] {
  return [wholeStage('vertex', vertex), wholeStage('fragment', fragment)];
}

/** Splits one text at `#type vertex` and `#type fragment`. */
export function splitStages(name: string, text: string): StageSource[] {
  const lines = splitLines(text);
  const marks = lines.flatMap((line, index) => {
    const type = TYPE_LINE.exec(line)?.[1];
    if (type === undefined) return [];
    if (type === 'vertex' || type === 'fragment' || type === 'pixel') return { isVertex: type === 'vertex', index };
    throw new SyntaxError(`Shader "${name}": line ${index + 1} has "#type ${type}". Use vertex or fragment.`);
  });
  return (['vertex', 'fragment'] as const).map((stage) => {
    const own = marks.filter(({ isVertex }) => isVertex === (stage === 'vertex'));
    if (own.length !== 1) {
      throw new SyntaxError(`Shader "${name}": found ${own.length} "#type ${stage}" lines. It needs exactly one.`);
    }
    return { stage, lines, start: own[0].index + 1, end: marks[marks.indexOf(own[0]) + 1]?.index ?? lines.length };
  });
}

/** Links a user's vertex and fragment stages. A failure throws with the shader's name and the numbered lines. */
export function linkStages(
  gl: WebGL2RenderingContext,
  name: string,
  stages: readonly StageSource[],
  defines: Defines,
): WebGLProgram {
  // A sampler that both stages declare needs one precision, and a stage with its own #version gets no defaults from here.
  const precision = precisionLine(!stages.some(versionOf));
  const sources = stages.map((stage) => assemble(stage, defines, precision));
  const linked = link(gl, sources, (shaders, program) => {
    const broken = shaders.findIndex((shader) => !gl.getShaderParameter(shader, gl.COMPILE_STATUS));
    if (broken < 0) return `Shader "${name}": the stages failed to link.\n${gl.getProgramInfoLog(program)}`;
    return explainCompileError(name, stages[broken], gl.getShaderInfoLog(shaders[broken]) ?? '');
  });
  if (!gl.isContextLost()) fragmentStages.set(linked, { shaderName: name, text: blankComments(sources[1]) });
  return linked;
}

function versionOf({ lines, start, end }: StageSource): string | undefined {
  return lines.slice(start, end).find((line) => VERSION_LINE.test(line));
}

/** Returns the text to compile. `#line` makes the compiler's line numbers match the user's text. */
function assemble(stage: StageSource, defines: Defines, precision: string): string {
  const { lines, start, end } = stage;
  const version = versionOf(stage);
  const body = lines.slice(start, end).map((line) => (line === version ? '' : line));
  return [
    version?.trim() ?? '#version 300 es',
    ...Object.entries(defines).map(([name, value]) => `#define ${name} ${value}`),
    `#line ${start + 1}`,
    ...(version ? body : addPrecision(body, start + 1, precision)),
  ].join('\n');
}

/** Returns the compiler's log, followed by the numbered source lines around each error. */
function explainCompileError(name: string, { stage, lines }: StageSource, log: string): string {
  const blamed = [...log.matchAll(/ERROR: \d+:(\d+)/g)].map((match) => Number(match[1]));
  const excerpt = lines.flatMap((line, index) => {
    const number = index + 1;
    if (!blamed.some((each) => Math.abs(each - number) <= 2)) return [];
    return `${blamed.includes(number) ? '>' : ' '} ${String(number).padStart(4)} | ${line}`;
  });
  const where = blamed.length > 0 ? ` at line ${blamed[0]}` : '';
  return [
    `Shader "${name}": the ${stage} stage failed to compile${where}.`,
    log.replaceAll('\0', '').trim(),
    ...excerpt,
  ].join('\n');
}
