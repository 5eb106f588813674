import { blankComments } from '../gl/shader-precision.js';
import { QuadProgram } from './quad-program.js';

/**
 * GLSL to append to the stages of a program. A stage's text may define `main` again, and call the earlier one as
 * `hz_inner`. A fragment text may use `hz_output` for the stage's colour.
 */
export interface ExtensionSources {
  /** Lines to put before the vertex stage, such as a `#define`. */
  readonly vertexStart?: string;
  readonly vertex?: string;
  readonly fragment?: string;
  /** Samplers to add to the program's data samplers. */
  readonly dataSamplers?: readonly string[];
}

/** Adds an optional feature to quad programs, so that only the apps and the draws that use the feature carry its GLSL. */
export class ProgramExtension {
  readonly #extended = new WeakMap<QuadProgram, QuadProgram>();

  constructor(readonly sources: ExtensionSources) {}

  /** Returns the same program each time for the same base. */
  extend(base: QuadProgram): QuadProgram {
    let program = this.#extended.get(base);
    if (program) return program;
    const { vertexStart = '', vertex, fragment, dataSamplers = [] } = this.sources;
    program = new QuadProgram(
      'extended quads',
      vertexStart + appendStage(base.vertexSource, vertex),
      [...base.dataSamplers, ...dataSamplers],
      appendStage(base.fragmentSource, fragment),
    );
    this.#extended.set(base, program);
    return program;
  }
}

/** Appends an extension's text to a stage. The result has one `main`, and leaves no macro defined, so it can be extended again. */
export function appendStage(source: string, extension = ''): string {
  if (!extension.includes('hz_inner')) return source + extension;
  // A source grows with each extension, so its length makes the name unique.
  const inner = `hz_main${source.length}`;
  const text = extension.replaceAll('hz_inner', inner).replaceAll('hz_output', outputOf(source) ?? 'hz_output');
  return `${source.replace(/\bmain\b/g, inner)}\n${text}`;
}

/** The name of a fragment stage's colour output. */
export function outputOf(fragment: string): string | undefined {
  return /\bout\s+(?:\w+p\s+)?vec4\s+(\w+)\s*;/.exec(blankComments(fragment))?.[1];
}
