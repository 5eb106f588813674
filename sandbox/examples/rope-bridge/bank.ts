import { Random, ShapeNode, Sprite, type Vector2 } from 'hazel-web';
import { chainShape, RigidBody } from 'hazel-web/physics';
import { art } from './art.js';
import { WORLD } from './course.js';
import { ROAD } from './groups.js';

/** The colours of the soil, each with the depth at which it begins. */
const STRATA = [
  { depth: 0, fill: 0x9a6644 },
  { depth: 70, fill: 0x875840 },
  { depth: 150, fill: 0x734b3b },
  { depth: 230, fill: 0x604037 },
];
/** A cliff's outline, measured from its edge: x is into the gorge. */
const CLIFF = [
  { x: -10, y: -36 },
  { x: 6, y: -70 },
  { x: 2, y: -118 },
  { x: 24, y: -150 },
  { x: 28, y: -196 },
  { x: 56, y: -230 },
  { x: 72, y: -320 },
];

/** One side of the gorge. The same points give its picture and its chain shape. */
export class Bank extends ShapeNode {
  /** @param road The surface, from the world's end to the cliff's edge. */
  constructor(road: readonly Vector2[]) {
    super({ name: 'bank' });
    const [end, edge] = [road[0], road[road.length - 1]];
    const cliff = CLIFF.map(({ x, y }) => ({ x: edge.x + x * Math.sign(edge.x - end.x), y: edge.y + y }));
    const wallTop = { x: end.x, y: WORLD.top };
    const shape = chainShape([wallTop, ...road, ...cliff]);
    this.addComponent(new RigidBody({ type: 'fixed', shape, friction: 0.9, ...ROAD }));

    for (const { depth, fill } of STRATA) {
      const top = depth === 0 ? road : road.slice(0, -2).map(({ x, y }) => ({ x, y: y * 0.6 - depth }));
      const side = cliff.filter(({ y }) => y <= -depth);
      this.addPolygon([...top, ...side, { x: end.x, y: WORLD.y }], { fill });
    }
    const below = (depth: number): Vector2[] => road.map(({ x, y }) => ({ x, y: y - depth }));
    this.addLine(below(11), { stroke: 0x4f8f45, thickness: 14 });
    this.addLine(below(4), { stroke: 0x86c45a, thickness: 10 });
    this.decorate(road.slice(1, -4));
  }

  /** Scatters stones in the soil, and firs behind the road. */
  private decorate(road: readonly Vector2[]): void {
    const random = new Random(road.length);
    for (const { x, y } of road) {
      const stone = { fill: 0xffe2b8, opacity: 0.14, cornerRadius: 5 };
      this.addRect(x, y - random.range(36, 300), random.range(8, 20), random.range(6, 10), stone);
      if (!random.chance(0.16)) continue;
      const scale = random.range(0.6, 1.1);
      this.addChild(new Sprite(art.fir, { x, y: y + 62 * scale, scaleX: scale, scaleY: scale, zOrder: -1 }));
    }
  }
}
