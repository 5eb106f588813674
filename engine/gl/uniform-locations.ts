const locations = /* @__PURE__ */ new WeakMap<WebGLProgram, Map<string, WebGLUniformLocation | null>>();

/** Returns a uniform's location, which is looked up once for each linked program. */
export function uniformOf(
  gl: WebGL2RenderingContext,
  program: WebGLProgram,
  name: string,
): WebGLUniformLocation | null {
  let byName = locations.get(program);
  if (!byName) locations.set(program, (byName = new Map()));
  if (!byName.has(name)) byName.set(name, gl.getUniformLocation(program, name));
  return byName.get(name) ?? null;
}
