export interface ShaderEdit {
  readonly before: string;
  readonly after: string;
}

const editsByContext = /* @__PURE__ */ new WeakMap<WebGL2RenderingContext, readonly ShaderEdit[]>();

/**
 * Hot-reloads GLSL. Each `Shader` whose source contains `before` is rebuilt with `after` in its place, the next time
 * it is bound in this context. If the new text does not compile, that bind throws and the old program stays in use.
 */
export function replaceShaderSource(gl: WebGL2RenderingContext, before: string, after: string): void {
  editsByContext.set(gl, [...(editsOf(gl) ?? []), { before, after }]);
}

/** Returns a context's edits. Each edit makes a new list, so a change of identity shows that there is a new edit. */
export function editsOf(gl: WebGL2RenderingContext): readonly ShaderEdit[] | undefined {
  return editsByContext.get(gl);
}

export function applyEdits(text: string, edits: readonly ShaderEdit[] = []): string {
  return edits.reduce((edited, { before, after }) => (before ? edited.replace(before, () => after) : edited), text);
}
