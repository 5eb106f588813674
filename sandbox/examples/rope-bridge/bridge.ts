import { atan2, DrawNode, distance, drawPolyline, type Graphics, lerp, Sprite, type Vector2 } from 'hazel-web';
import { capsuleShape, HingeJoint, RigidBody } from 'hazel-web/physics';
import { art } from './art.js';
import { ROAD } from './groups.js';

const PLANKS = 14;
const THICKNESS = 10;
/** How far the middle hangs below the ends as it is built. Hinges give a little, so it settles lower. */
const SLACK = 12;
const POST_HEIGHT = 92;
const ROPE = 0xe9d3a1;

/** A chain of hinged planks between two points. The planks bear the load, and the ropes are only drawn. */
export class Bridge extends DrawNode {
  readonly planks: Sprite[] = [];

  constructor(
    private readonly from: Vector2,
    private readonly to: Vector2,
  ) {
    super({ name: 'bridge' });
    let previous: RigidBody | undefined;
    for (let index = 0; index < PLANKS; index++) {
      const plank = this.addChild(createPlank(this.pointAt(index / PLANKS), this.pointAt((index + 1) / PLANKS)));
      // The first plank has no other body, so its hinge holds on to the world.
      plank.addComponent(new HingeJoint({ other: previous, anchor: { x: -plank.width / 2, y: 0 } }));
      previous = plank.getComponent(RigidBody);
      this.planks.push(plank);
    }
    const last = this.planks[PLANKS - 1];
    last.addComponent(new HingeJoint({ anchor: { x: last.width / 2, y: 0 } }));
    for (const { x, y } of [from, to]) this.addChild(new Sprite(art.post, { x, y: y + 44, zOrder: -1 }));
  }

  /** Draws the hand rope, and a hanger from it to each plank. */
  override onDraw(graphics: Graphics): void {
    const { from, to, planks } = this;
    const knots = planks.map(({ x, y }, index) => ({ x, y: y + POST_HEIGHT - 44 * arch((index + 0.5) / PLANKS) }));
    for (const [index, { x, y }] of planks.entries()) graphics.drawLine(x, y, x, knots[index].y, 2, ROPE);
    const [first, last] = [from, to].map(({ x, y }) => ({ x, y: y + POST_HEIGHT }));
    drawPolyline(graphics, [first, ...knots, last], 4, ROPE);
    for (const { x, y } of knots) graphics.drawCircle(x, y, 3.5, 0xb8965a);
  }

  /** The point of the deck at a share of the way across. */
  private pointAt(share: number): Vector2 {
    const { from, to } = this;
    return { x: lerp(from.x, to.x, share), y: lerp(from.y, to.y, share) - SLACK * arch(share) };
  }
}

/** A parabola that is 0 at both ends and 1 in the middle. */
function arch(share: number): number {
  return 4 * share * (1 - share);
}

function createPlank(left: Vector2, right: Vector2): Sprite {
  const width = distance(left, right);
  const plank = new Sprite(art.plank, {
    name: 'plank',
    x: (left.x + right.x) / 2,
    y: (left.y + right.y) / 2,
    rotation: atan2(right.y - left.y, right.x - left.x),
    width,
    height: THICKNESS,
  });
  // Round ends that overlap at the hinges leave no gap for a tyre to catch in.
  const shape = capsuleShape(width + THICKNESS, THICKNESS);
  plank.addComponent(new RigidBody({ shape, density: 2, friction: 0.9, linearDamping: 2, ...ROAD }));
  return plank;
}
