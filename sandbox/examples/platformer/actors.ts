import {
  type Action,
  AnimationClip,
  addCollider,
  boxShape,
  type Collider,
  clamp,
  delay,
  ease,
  type MapObject,
  moveAndSlide,
  moveTo,
  repeatForever,
  SceneNode,
  Sprite,
  sequence,
  type TileMap,
  tileOf,
  type Vector2,
} from 'hazel-web';

/** The player's input for one frame. */
export interface Controls {
  /** From -1 (left) to 1 (right). */
  readonly run: number;
  readonly jumpPressed: boolean;
  readonly jumpHeld: boolean;
  /** Whether to drop through a plank or a lift. */
  readonly drop: boolean;
}

// The units are pixels and seconds.
const RUN_SPEED = 112;
const RUN_GRIP = 1100;
const JUMP_SPEED = 315;
const GRAVITY = 900;
const FASTEST_FALL = 380;
/** A jump still counts this many seconds after leaving a ledge (coyote time) or before landing (jump buffering). */
const GRACE = 0.1;
const SLIME_SPEED = 24;
/** Seconds that a lift takes for one way, and waits at each end. */
const LIFT_TRIP = 1.6;
const LIFT_WAIT = 0.7;

/** A looping clip of the tileset's tiles, by their classes. */
export function clipOf(map: TileMap, frameDuration: number, ...types: string[]): AnimationClip {
  return new AnimationClip(
    types.map((type) => map.tile('meadow', type).texture),
    { frameDuration, mode: 'loop' },
  );
}

/** The hero. Its position is between its feet. */
export class Fox extends Sprite {
  readonly body: Collider;
  readonly velocity = { x: 0, y: 0 };
  isGrounded = false;
  private readonly clips: Record<'stand' | 'run' | 'jump', AnimationClip>;
  private sinceGround = Infinity;
  private sincePress = Infinity;
  /** Whether letting go of the key cuts the rise short. */
  private isJumping = false;

  constructor(
    map: TileMap,
    private readonly onLeap: (kind: 'jump' | 'spring') => void,
  ) {
    super(map.tile('meadow', 'fox-stand').texture, { name: 'fox', anchorY: 0, zOrder: 1 });
    this.body = addCollider(this, { shape: boxShape(8, 12, 0, 6) });
    this.clips = {
      stand: clipOf(map, 1, 'fox-stand'),
      run: clipOf(map, 0.1, 'fox-run-0', 'fox-run-1'),
      jump: clipOf(map, 1, 'fox-jump'),
    };
  }

  move({ run, jumpPressed, jumpHeld, drop }: Controls, dt: number): void {
    const { velocity } = this;
    velocity.x += clamp(run * RUN_SPEED - velocity.x, -RUN_GRIP * dt, RUN_GRIP * dt);
    this.sincePress = jumpPressed ? 0 : this.sincePress + dt;
    this.sinceGround = this.isGrounded ? 0 : this.sinceGround + dt;
    if (this.sincePress < GRACE && this.sinceGround < GRACE) {
      this.launch(JUMP_SPEED);
      this.isJumping = true;
      this.onLeap('jump');
    }

    // The mean of the speeds before and after makes a jump the same height at any frame rate.
    const before = velocity.y;
    const pull = this.isJumping && !jumpHeld && before > 0 ? 2.5 * GRAVITY : GRAVITY;
    velocity.y = Math.max(-FASTEST_FALL, before - pull * dt);
    const rise = (before + velocity.y) / 2;
    const slide = moveAndSlide(this.body, velocity.x * dt, rise * dt, {
      gripFloors: true,
      ridePlatforms: true,
      dropThrough: drop,
    });
    this.isGrounded = slide.onFloor && velocity.y <= 0;
    if (this.isGrounded || slide.onCeiling) velocity.y = 0;
    if (slide.onWall) velocity.x = 0;

    for (const { collider } of slide.hits) {
      const speed = tileOf(collider)?.tile.properties.launch;
      if (typeof speed !== 'number') continue;
      this.launch(speed);
      this.onLeap('spring');
    }
    if (run !== 0) this.flipX = run < 0;
    this.play(this.clips[this.isGrounded ? (run === 0 ? 'stand' : 'run') : 'jump']);
  }

  launch(speed: number): void {
    this.velocity.y = speed;
    this.isGrounded = this.isJumping = false;
    this.sinceGround = this.sincePress = Infinity;
  }
}

/** An enemy that creeps to and fro, as far as its map object's `roam` property says. */
export class Slime extends Sprite {
  constructor(
    map: TileMap,
    private readonly home: MapObject,
  ) {
    super(map.tile('meadow', 'slime-0').texture, { name: 'slime', x: home.x, y: home.y, anchorY: 0 });
    addCollider(this, { shape: boxShape(10, 8, 0, 4) });
    this.play(clipOf(map, 0.25, 'slime-0', 'slime-1'));
  }

  override onUpdate(dt: number): void {
    this.x += (this.flipX ? -SLIME_SPEED : SLIME_SPEED) * dt;
    if (Math.abs(this.x - this.home.x) > Number(this.home.properties.roam)) this.flipX = this.x > this.home.x;
  }
}

/** A one-way platform that goes to and fro, by its map object's `across` and `up`. Its position is the middle of its top. */
export class Lift extends SceneNode {
  readonly from: Vector2;
  readonly to: Vector2;

  constructor(map: TileMap, { x, y, properties }: MapObject) {
    super({ name: 'lift', x, y });
    this.from = { x, y };
    this.to = { x: x + Number(properties.across), y: y + Number(properties.up) };
    for (const side of [-1, 1])
      this.addChild(new Sprite(map.tile('meadow', 'lift').texture, { x: 8 * side, anchorY: 1, flipX: side > 0 }));
    addCollider(this, { shape: boxShape(32, 6, 0, -3), solid: 'one-way' });
    const tripTo = (end: Vector2): Action => sequence(delay(LIFT_WAIT), ease(moveTo(LIFT_TRIP, end), 'sineInOut'));
    this.runAction(repeatForever(sequence(tripTo(this.to), tripTo(this.from))));
  }
}
