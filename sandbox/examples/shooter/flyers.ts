import {
  addCollider,
  atan2,
  boxShape,
  call,
  circleShape,
  ease,
  moveTo,
  Rect,
  removeSelf,
  repeatForever,
  reverse,
  rotateBy,
  type SceneNode,
  Sprite,
  sequence,
  type TextureRegion,
  type Vector2,
} from 'hazel-web';

const BOLTS = 1;
const SAUCERS = 2;
/** A bolt's speed, in world units per second. */
const BOLT_SPEED = 1300;
/** The view, with a margin wide enough to hide a bolt. */
const SKY = new Rect(-30, -30, 860, 660);

const bob = ease(rotateBy(0.6, 0.24), 'sineInOut');
const WOBBLE = repeatForever(sequence(bob, reverse(bob)));

/** An enemy that crosses from right to left in the given time, unless it is shot. */
export class Saucer extends Sprite {
  constructor(y: number, seconds: number, texture: TextureRegion, onEscape: () => void) {
    super(texture, { name: 'saucer', x: 845, y, rotation: -0.12 });
    addCollider(this, { shape: boxShape(76, 40), group: SAUCERS, mask: BOLTS });
    this.runAction(sequence(moveTo(seconds, { x: -45, y }), call(onEscape), removeSelf()));
    this.runAction(WOBBLE);
  }
}

export class Bolt extends Sprite {
  constructor(
    from: Vector2,
    private readonly aim: Vector2,
    texture: TextureRegion,
    onHit: (saucer: SceneNode) => void,
  ) {
    super(texture, { name: 'bolt', x: from.x, y: from.y, rotation: atan2(aim.y, aim.x), blendMode: 'add' });
    // The collider is swept, because on a slow frame a bolt could leap over a saucer.
    addCollider(this, {
      shape: circleShape(8),
      group: BOLTS,
      mask: SAUCERS,
      swept: true,
      onBegan: ({ node: saucer }) => {
        this.removeFromParent();
        if (saucer) onHit(saucer);
      },
    });
  }

  override onUpdate(dt: number): void {
    // The check comes before the move, so that the bolt's last step can still hit.
    if (!SKY.containsPoint(this)) return this.removeFromParent();
    this.x += this.aim.x * BOLT_SPEED * dt;
    this.y += this.aim.y * BOLT_SPEED * dt;
  }
}
