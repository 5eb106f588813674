import { intercept } from './canvas-draws.js';

/** Makes `useProgram` throw the compiler's log for a program that did not link. WebGL would only draw nothing. */
export function checkPrograms(gl: WebGL2RenderingContext): void {
  /** The log of each program that did not link. It is taken at once, since the shaders may then be deleted. */
  const logs = new WeakMap<WebGLProgram, string>();
  const link = gl.linkProgram.bind(gl);
  gl.linkProgram = (program) => {
    link(program);
    if (gl.getProgramParameter(program, gl.LINK_STATUS) !== false) return void logs.delete(program);
    const shaderLogs = gl.getAttachedShaders(program)?.map((shader) => gl.getShaderInfoLog(shader)) ?? [];
    const lines = [...shaderLogs, gl.getProgramInfoLog(program)].join('\n').replaceAll('\0', '').split('\n');
    logs.set(program, lines.filter((line) => line.trim()).join('\n'));
  };
  intercept(gl, 'useProgram', (program: WebGLProgram) => {
    if (logs.has(program)) throw new Error(`useProgram: the program did not compile or link.\n${logs.get(program)}`);
  });
}
