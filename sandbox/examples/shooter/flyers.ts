import {
  addCollider,
  atan2,
  call,
  circleShape,
  delay,
  ease,
  fadeIn,
  moveTo,
  Rect,
  removeSelf,
  repeatForever,
  reverse,
  rotateBy,
  SceneNode,
  Sprite,
  scaleTo,
  sequence,
  spawn,
  type TextureRegion,
  type Vector2,
} from 'hazel-web';

const BOLTS = 1;
const SAUCERS = 2;
/** A bolt's speed, in world units per second. */
const BOLT_SPEED = 1300;
/** A bolt fades out as it leaves this area. */
const RANGE = new Rect(-150, -150, 1250, 900);
const FADING_DISTANCE = 120;

const bob = ease(rotateBy(0.6, 0.24), 'sineInOut');
const WOBBLE = repeatForever(sequence(bob, reverse(bob)));
/** A long screen shows more than the field, so a saucer's picture sweeps in from afar and shrinks as it lands. */
const ARRIVAL = spawn(ease(moveTo(0.5, { x: 0, y: 0 }), 'cubicOut'), fadeIn(0.3));
const LANDING = 0.3;

/** An enemy that crosses from right to left in the given time, unless it is shot. */
export class Saucer extends SceneNode {
  private readonly hull: SceneNode;

  constructor(y: number, seconds: number, texture: TextureRegion, onEscape: () => void) {
    super({ name: 'saucer', x: 845, y });
    // The collider is round, so that a saucer is as hard to hit whichever way the screen is held.
    addCollider(this, { shape: circleShape(30), group: SAUCERS, mask: BOLTS });
    this.runAction(sequence(moveTo(seconds, { x: -45, y }), call(onEscape), removeSelf()));
    this.hull = this.addChild(new SceneNode({ x: 400, opacity: 0 }));
    this.hull.runAction(spawn(ARRIVAL, sequence(delay(seconds - LANDING), scaleTo(LANDING, 0.1))));
    this.hull.addChild(new Sprite(texture, { rotation: -0.12 })).runAction(WOBBLE);
  }

  override onEnter(): void {
    this.standUpright();
  }

  /** Turns the picture with the camera. */
  standUpright(): void {
    this.hull.rotation = this.scene?.camera.rotation ?? 0;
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
    const { x, y } = this;
    const room = Math.min(x - RANGE.x, RANGE.right - x, y - RANGE.y, RANGE.top - y);
    if (room < 0) return this.removeFromParent();
    this.opacity = Math.min(1, room / FADING_DISTANCE);
    this.x += this.aim.x * BOLT_SPEED * dt;
    this.y += this.aim.y * BOLT_SPEED * dt;
  }
}
