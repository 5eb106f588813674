/** Applies all of a context's edits to a shader's text. */
export type ShaderEdits = (text: string) => string;

/** Each edit makes a new function, so a change of identity shows that there is a new edit. */
export const editsByContext = /* @__PURE__ */ new WeakMap<WebGL2RenderingContext, ShaderEdits>();

/**
 * Hot-reloads GLSL. Each `Shader` whose source contains `before` is rebuilt with `after` in its place, the next time
 * it is bound in this context. If the new text does not compile, that bind throws and the old program stays in use.
 */
export function replaceShaderSource(gl: WebGL2RenderingContext, before: string, after: string): void {
  if (!before) return;
  const earlier = editsByContext.get(gl);
  editsByContext.set(gl, (text) => (earlier?.(text) ?? text).replace(before, () => after));
}
