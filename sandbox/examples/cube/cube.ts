import {
  ContextLostEvent,
  type EngineEvent,
  EventDispatcher,
  Layer,
  PointerMovedEvent,
  PointerPressedEvent,
} from 'hazel-web';

const VERTEX = `#version 300 es
layout(location = 0) in vec3 corner;
uniform vec3 view; // yaw, pitch, aspect ratio
out vec3 local;
out vec3 world;
mat2 turn(float a) { return mat2(cos(a), sin(a), -sin(a), cos(a)); }
void main() {
  local = world = corner;
  world.zx = turn(view.x) * world.zx;
  world.yz = turn(view.y) * world.yz;
  float depth = 6.0 - world.z;
  gl_Position = vec4(world.xy * 2.6 / vec2(view.z, 1.0), depth - 2.0, depth);
}`;

const FRAGMENT = `#version 300 es
precision highp float;
in vec3 local;
in vec3 world;
out vec4 color;
void main() {
  vec3 normal = normalize(cross(dFdx(world), dFdy(world)));
  float light = 0.55 + 0.45 * dot(normal, normalize(vec3(0.4, 0.7, 1.0)));
  color = vec4((0.68 + 0.32 * local) * light, 1.0);
}`;

const CORNERS = [0, 1, 2, 3, 4, 5, 6, 7].flatMap((n) => [n & 1, n & 2, n & 4].map((bit) => (bit ? 1 : -1)));
/** All six faces as one triangle strip. */
const STRIP = [6, 7, 4, 5, 1, 7, 3, 6, 2, 4, 0, 1, 2, 3];

interface Mesh {
  program: WebGLProgram;
  vertexArray: WebGLVertexArrayObject;
  view: WebGLUniformLocation | null;
}

export class Cube extends Layer {
  yaw = 0.6;
  pitch = 0.5;
  private grip = { x: 0, y: 0 };
  private mesh: Mesh | undefined;

  override onEvent(event: EngineEvent): void {
    new EventDispatcher(event)
      // Raw GL objects are lost with the context. onRender creates them again.
      .dispatch(ContextLostEvent, () => {
        this.mesh = undefined;
      })
      .dispatch(PointerPressedEvent, (press) => {
        this.grip = press;
        return true;
      })
      .dispatch(PointerMovedEvent, (move) => {
        if (!move.pressed) return;
        this.yaw += (move.x - this.grip.x) / 100;
        this.pitch -= (move.y - this.grip.y) / 100;
        this.grip = move;
      });
  }

  override onUpdate(dt: number): void {
    this.yaw += 0.6 * dt;
  }

  override onRender(gl: WebGL2RenderingContext): void {
    this.mesh ??= createMesh(gl);
    const { width, height } = this.app.window;
    gl.enable(gl.DEPTH_TEST); // This needs no undoing, because each layer starts with the default GL state.
    gl.useProgram(this.mesh.program);
    gl.uniform3f(this.mesh.view, this.yaw, this.pitch, width / height);
    gl.bindVertexArray(this.mesh.vertexArray);
    gl.drawElements(gl.TRIANGLE_STRIP, STRIP.length, gl.UNSIGNED_SHORT, 0);
  }
}

function createMesh(gl: WebGL2RenderingContext): Mesh {
  const program = gl.createProgram();
  for (const [type, source] of [
    [gl.VERTEX_SHADER, VERTEX],
    [gl.FRAGMENT_SHADER, FRAGMENT],
  ] as const) {
    const shader = gl.createShader(type) as WebGLShader;
    gl.shaderSource(shader, source);
    gl.compileShader(shader);
    gl.attachShader(program, shader);
  }
  gl.linkProgram(program);

  const vertexArray = gl.createVertexArray();
  gl.bindVertexArray(vertexArray);
  gl.bindBuffer(gl.ARRAY_BUFFER, gl.createBuffer());
  gl.bufferData(gl.ARRAY_BUFFER, new Float32Array(CORNERS), gl.STATIC_DRAW);
  gl.enableVertexAttribArray(0);
  gl.vertexAttribPointer(0, 3, gl.FLOAT, false, 0, 0);
  gl.bindBuffer(gl.ELEMENT_ARRAY_BUFFER, gl.createBuffer());
  gl.bufferData(gl.ELEMENT_ARRAY_BUFFER, new Uint16Array(STRIP), gl.STATIC_DRAW);
  return { program, vertexArray, view: gl.getUniformLocation(program, 'view') };
}
