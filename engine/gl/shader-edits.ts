import type { Linked, Program } from './program.js';

/** The edits that have been made in one context. Each edit makes a new object, so a change of identity shows an edit. */
export interface ShaderEdits {
  apply(text: string): string;
  /** Builds the program again, if these edits make something else of its texts than those that it was linked with. */
  rebuildIfStale<Handles>(gl: WebGL2RenderingContext, program: Program<Handles>, linked: Linked<Handles>): void;
}

export const editsByContext = /* @__PURE__ */ new WeakMap<WebGL2RenderingContext, ShaderEdits>();

/**
 * Hot-reloads GLSL. Each `Shader` whose source contains `before` is rebuilt with `after` in its place, the next time
 * it is bound in this context. If the new text does not compile, that bind throws and the old program stays in use.
 */
export function replaceShaderSource(gl: WebGL2RenderingContext, before: string, after: string): void {
  if (!before) return;
  const previous = editsByContext.get(gl);
  const apply = (text: string): string => (previous?.apply(text) ?? text).replace(before, () => after);
  editsByContext.set(gl, { apply, rebuildIfStale });
}

function rebuildIfStale<Handles>(
  this: ShaderEdits,
  gl: WebGL2RenderingContext,
  program: Program<Handles>,
  linked: Linked<Handles>,
): void {
  const earlier = linked.appliedEdits;
  if (earlier === this) return;
  // The edits are noted first, so that a broken edit throws once and leaves the old program in use.
  linked.appliedEdits = this;
  if (program.texts.every((text) => this.apply(text) === (earlier?.apply(text) ?? text))) return;
  const rebuilt = program.buildIn(gl);
  gl.deleteProgram(linked.object);
  Object.assign(linked, rebuilt);
}
