/** The edits that have been made in one context. Each edit makes a new object, so a change of identity shows an edit. */
export interface ShaderEdits {
  apply(text: string): string;
  /** Whether these edits make something else of the texts than the `earlier` edits did. */
  affect(texts: readonly string[], earlier: ShaderEdits | undefined): boolean;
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
  editsByContext.set(gl, {
    apply,
    affect: (texts, earlier) => texts.some((text) => apply(text) !== (earlier?.apply(text) ?? text)),
  });
}
