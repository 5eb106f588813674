import type { ScalarType } from './texture-formats.js';

/** A colour output of a fragment shader. */
export interface ShaderOutput {
  readonly name: string;
  /** The colour attachment that it writes to. */
  readonly location: number;
  /** It is undefined where a macro hides the type. */
  readonly scalar: ScalarType | undefined;
}

/** The fragment stage of a `Shader`'s program. */
export interface FragmentStage {
  readonly shaderName: string;
  /** The GLSL, without comments. */
  readonly text: string;
  /** They are found when a framebuffer first needs them. */
  outputs?: readonly ShaderOutput[];
}

export const fragmentStages = /* @__PURE__ */ new WeakMap<WebGLProgram, FragmentStage>();

/** The type and the names of an `out` variable. A function's `out` parameter does not match, because `)` follows it. */
const DECLARATION = /\bout\s+(?:(?:low|medium|high)p\s+)?(\w+)([^;(){}]+);/g;

/** WebGL cannot list a program's outputs. So the text gives the names, and GL tells which of them the compiler kept. */
export function findOutputs(gl: WebGL2RenderingContext, program: WebGLProgram, text: string): ShaderOutput[] {
  if (/^#\s*version\s+100\b/.test(text)) return [{ name: 'gl_FragColor', location: 0, scalar: 'float' }];
  const outputs = new Map<number, ShaderOutput>();
  for (const [, type, declarators] of text.matchAll(DECLARATION)) {
    for (const name of declarators.replace(/\[.*?]/g, '').match(/\w+/g) ?? []) {
      for (const location of locationsOf(gl, program, name, declarators.includes('['))) {
        // The branches of an #if may give one output different types.
        const scalar = scalarOf(type);
        const isCertain = !outputs.has(location) || outputs.get(location)?.scalar === scalar;
        outputs.set(location, { name, location, scalar: isCertain ? scalar : undefined });
      }
    }
  }
  return [...outputs.values()];
}

function locationsOf(gl: WebGL2RenderingContext, program: WebGLProgram, name: string, isArray: boolean): number[] {
  const locations: number[] = [];
  let location = gl.getFragDataLocation(program, name);
  while (location >= 0) {
    locations.push(location);
    location = isArray ? gl.getFragDataLocation(program, `${name}[${locations.length}]`) : -1;
  }
  return locations;
}

function scalarOf(type: string): ScalarType | undefined {
  if (/^(float|vec\d)$/.test(type)) return 'float';
  if (/^(int|ivec\d)$/.test(type)) return 'int';
  return /^(uint|uvec\d)$/.test(type) ? 'uint' : undefined;
}
