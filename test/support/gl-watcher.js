/**
 * An init script that watches every WebGL2 context. `watchGl(run)` returns what happened during `run`:
 * - `lateWrites`: writes to a texture that an earlier draw in `run` sampled
 * - `queries`: calls of `getParameter` and `isEnabled`
 * - `draws`: each draw's provoking vertex, as `first` or `last`
 * - `created`: new textures
 */
export function installGlWatcher() {
  const { prototype } = WebGL2RenderingContext;
  const { getParameter, getExtension } = prototype;
  const [FIRST, LAST] = [0x8e4d, 0x8e4e];
  const conventions = new WeakMap();
  let report;
  let sampled;
  let followsSamplers;

  const before = (names, note) => {
    for (const name of names) {
      const call = prototype[name];
      prototype[name] = function (...args) {
        if (report) note(this);
        return call.apply(this, args);
      };
    }
  };
  const boundTexture = (gl) => getParameter.call(gl, gl.TEXTURE_BINDING_2D);
  const noteSamplers = (gl) => {
    const program = getParameter.call(gl, gl.CURRENT_PROGRAM);
    const activeUnit = getParameter.call(gl, gl.ACTIVE_TEXTURE);
    for (let index = 0; index < gl.getProgramParameter(program, gl.ACTIVE_UNIFORMS); index++) {
      const { name, type, size } = gl.getActiveUniform(program, index);
      if (type !== gl.SAMPLER_2D && type !== gl.UNSIGNED_INT_SAMPLER_2D) continue;
      for (let element = 0; element < size; element++) {
        const location = gl.getUniformLocation(program, name.replace('[0]', `[${element}]`));
        gl.activeTexture(gl.TEXTURE0 + gl.getUniform(program, location));
        sampled.add(boundTexture(gl));
      }
    }
    gl.activeTexture(activeUnit);
  };

  before(['getParameter', 'isEnabled'], () => report.queries++);
  before(['createTexture'], () => report.created++);
  before(['texImage2D', 'texSubImage2D'], (gl) => {
    if (sampled.has(boundTexture(gl))) report.lateWrites++;
  });
  before(['drawElements', 'drawArrays', 'drawElementsInstanced', 'drawArraysInstanced'], (gl) => {
    report.draws.push(conventions.get(gl) === FIRST ? 'first' : 'last');
    if (followsSamplers) noteSamplers(gl);
  });

  // The stand-in passes its calls on to the real extension, if there is one. Like that one, it dies with the context.
  prototype.getExtension = function (name) {
    const real = getExtension.call(this, name);
    if (name !== 'WEBGL_provoking_vertex') return real;
    if (window.hidesProvokingVertex || this.isContextLost()) return null;
    let isAlive = true;
    this.canvas.addEventListener('webglcontextlost', () => {
      isAlive = false;
      conventions.delete(this);
    });
    const provokingVertexWEBGL = (convention) => {
      if (isAlive) conventions.set(this, convention);
      real?.provokingVertexWEBGL(convention);
    };
    return { FIRST_VERTEX_CONVENTION_WEBGL: FIRST, LAST_VERTEX_CONVENTION_WEBGL: LAST, provokingVertexWEBGL };
  };

  /** Following the samplers is slow, so a run with thousands of draws can leave `lateWrites` out. */
  window.watchGl = (run, { findsLateWrites = true } = {}) => {
    const result = { lateWrites: 0, queries: 0, draws: [], created: 0 };
    sampled = new Set();
    followsSamplers = findsLateWrites;
    report = result;
    try {
      run();
    } finally {
      report = undefined;
    }
    return result;
  };
}
