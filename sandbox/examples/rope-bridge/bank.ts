import { Random, ShapeNode, type Vector2 } from 'hazel-web';
import { chainShape, RigidBody } from 'hazel-web/physics';
import { ROAD } from './groups.js';

/** A cliff from the top down: how far each corner juts out from the edge, and the colour of the soil below it. */
const CLIFF = [
  { out: -8, y: -36 },
  { out: 6, y: -70, soil: 0x875840 },
  { out: 2, y: -104 },
  { out: 22, y: -130, soil: 0x734b3b },
  { out: 26, y: -170 },
  { out: 48, y: -200, soil: 0x604037 },
  { out: 60, y: -320 },
  { out: 74, y: -420, soil: 0x513631 },
  { out: 90, y: -4000 },
];
const STONE = { fill: 0xffe2b8, opacity: 0.14, cornerRadius: 5 };

/** A road with a cliff at each end. The same points give its picture and its chain shape. */
export class Bank extends ShapeNode {
  constructor(road: readonly Vector2[]) {
    super({ name: 'bank' });
    const left = CLIFF.map(({ out, y }) => ({ x: road[0].x - out, y })).reverse();
    const right = CLIFF.map(({ out, y }) => ({ x: road[road.length - 1].x + out, y }));
    const outline = [...left, ...road, ...right];
    this.addComponent(new RigidBody({ type: 'fixed', shape: chainShape(outline), friction: 0.9, ...ROAD }));

    /** The line of the road, `depth` lower, with its hills scaled by `relief`. */
    const under = (depth: number, relief = 1): Vector2[] => road.map(({ x, y }) => ({ x, y: y * relief - depth }));
    this.addPolygon(outline, { fill: 0x9a6644 });
    for (const { y: top, soil } of CLIFF) {
      if (soil === undefined) continue;
      const isBelow = ({ y }: Vector2): boolean => y <= top;
      this.addPolygon([...left.filter(isBelow), ...under(-top, 0.6), ...right.filter(isBelow)], { fill: soil });
    }
    this.addLine(under(11), { stroke: 0x4f8f45, thickness: 14 });
    this.addLine(under(4), { stroke: 0x86c45a, thickness: 10 });

    const random = new Random(road.length);
    for (const { x, y } of road.slice(2, -2))
      this.addRect(x, y - random.range(36, 520), random.range(8, 20), random.range(6, 10), STONE);
  }
}
