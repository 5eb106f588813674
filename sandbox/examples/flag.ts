import {
  Application,
  CanvasWindow,
  Component,
  clamp,
  cos,
  type EngineEvent,
  Mesh,
  PointerInputEvent,
  rgb,
  SceneLayer,
  ShapeNode,
  sin,
  Trail,
  type Vector2,
} from 'hazel-web';
import { gradient, line, oval, painted, shape } from '../kit/painting.js';
import { palette } from '../kit/palette.js';

const [WIDTH, HEIGHT, COLUMNS, ROWS] = [360, 216, 36, 12];

const cloth = painted(WIDTH, HEIGHT, (brush) => {
  // Triangles have hard edges, so a clear margin in the texture makes the outline smooth.
  brush.clip(new Path2D(`M0 2H${WIDTH - 2}V${HEIGHT - 2}H0z`));
  shape(brush, gradient(brush, 0, HEIGHT, '#f2f5fb', '#dfe6f5'), `M0 0h${WIDTH}v${HEIGHT}H0z`);
  shape(brush, '#f07178', `M0 0h${WIDTH}v34H0zM0 ${HEIGHT - 34}h${WIDTH}v34H0z`);
  shape(brush, '#b9712f', 'M142 100q-4 52 38 66q42-14 38-66z');
  shape(brush, '#5d9e4c', 'M134 108q0-46 46-46t46 46l-14-9-10 11-11-11-11 11-11-11-11 11-10-11z');
  line(brush, '#5d9e4c', 6, 'M180 64q0-12 9-17');
  oval(brush, '#e0a15e', 163, 128, 5, 11);
});

const glow = painted(4, 32, (brush) => shape(brush, gradient(brush, 0, 32, '#fff0', '#fff', '#fff0'), 'M0 0h4v32H0z'));

/** A grid of vertices, in rows from the bottom. `Wave` places them. */
function createFlag(): Mesh {
  const [uvs, indices]: number[][] = [[], []];
  for (let row = 0; row <= ROWS; row++) {
    for (let column = 0; column <= COLUMNS; column++) {
      const [corner, above] = [row, row + 1].map((each) => each * (COLUMNS + 1) + column);
      uvs.push(column / COLUMNS, row / ROWS);
      if (row < ROWS && column < COLUMNS) indices.push(corner, corner + 1, above, corner + 1, above + 1, above);
    }
  }
  return new Mesh({ positions: uvs, uvs, indices, texture: cloth }, { x: 204, y: 300 });
}

/** Sends ripples along a mesh from its left edge, and shades each fold by its slope. */
class Wave extends Component {
  wind = 1;
  #phase = 0;

  override onUpdate(dt: number): void {
    const mesh = this.node as Mesh;
    const { positions, uvs = [], colors } = mesh.triangles;
    this.#phase += 5 * this.wind * dt;
    for (let vertex = 0; vertex < colors.length; vertex++) {
      const [u, v] = [uvs[2 * vertex], uvs[2 * vertex + 1]];
      const angle = 11 * u + 2 * v - this.#phase;
      const light = 0.84 + 0.16 * cos(angle) * Math.min(1, 3 * u);
      positions[2 * vertex] = WIDTH * u + 7 * u * cos(angle);
      positions[2 * vertex + 1] = HEIGHT * v + 19 * u * sin(angle) - (34 * u * u) / this.wind;
      colors[vertex] = rgb(light, light, light);
    }
    mesh.update();
  }
}

class Hilltop extends SceneLayer {
  readonly #wave = new Wave();
  readonly #firefly = new ShapeNode({ name: 'firefly', x: 400, y: 200, blendMode: 'add' });
  #pointer: Vector2 | undefined;
  #secondsSincePointer = 0;

  constructor() {
    super();
    const { root } = this;
    const [low, high] = [0x3a3560, palette.night];
    const positions = [0, 0, 800, 0, 0, 600, 800, 600];
    root.addChild(new Mesh({ positions, indices: [0, 1, 2, 1, 3, 2], colors: [low, low, high, high] }));
    const scenery = root.addChild(new ShapeNode());
    for (let star = 1; star <= 70; star++)
      scenery.addCircle((star * star * 37) % 800, 190 + ((star * 151) % 400), 0.8 + (star % 3) / 2, { opacity: 0.55 });
    scenery.addCircle(690, -330, 450, { fill: 0x222a42 }).addCircle(210, -520, 620, { fill: 0x171d2e });
    root.addChild(createFlag()).addComponent(this.#wave);
    root
      .addChild(new ShapeNode())
      .addRect(200, 310, 9, 440, { fill: palette.mist, cornerRadius: 4 })
      .addCircle(200, 536, 11, { fill: palette.amber });
    root.addChild(
      new Trail(this.#firefly, {
        name: 'trail',
        lifetime: 1.1,
        thickness: 30,
        texture: glow,
        tint: palette.amber,
        blendMode: 'add',
      }),
    );
    root
      .addChild(this.#firefly)
      .addCircle(0, 0, 17, { fill: palette.amber, opacity: 0.25 })
      .addCircle(0, 0, 9, { fill: 0xfff3c4 });
  }

  override onEvent(event: EngineEvent): void {
    if (!(event instanceof PointerInputEvent)) return;
    this.#pointer = { x: event.x, y: event.y };
    this.#secondsSincePointer = 0;
  }

  override onUpdate(dt: number): void {
    const firefly = this.#firefly;
    const { time } = this.app;
    this.#secondsSincePointer += dt;
    const wander = { x: 470 + 260 * sin(1.5 * time), y: 190 + 95 * sin(3 * time) };
    const goal = (this.#secondsSincePointer < 2 && this.#pointer) || wander;
    const share = Math.min(1, 9 * dt);
    firefly.x += (goal.x - firefly.x) * share;
    firefly.y += (goal.y - firefly.y) * share;
    this.#wave.wind = clamp(0.6 + firefly.x / 600, 0.6, 2);
  }
}

export const app = new Application(new CanvasWindow('#game', { designSize: { width: 800, height: 600 } }));
app.pushLayer(new Hilltop());
app.run();
