import {
  addCollider,
  blink,
  circleShape,
  delay,
  directionBetween,
  distance,
  flash,
  magnitude,
  moveAndSlide,
  type Slide,
  type Sprite,
  StateMachine,
  sequence,
  type Timer,
  unscaled,
  type Vector2,
} from 'hazel-web';
import { Actor, spriteOf } from './world/actor.js';
import { addFlame } from './world/lights.js';
import { WALKER } from './world/terrain.js';
import { Hittable, Pushable } from './world/traits.js';
import type { Player, World } from './world/world.js';

/** In world units a second. */
const [SPEED, KNOCK_BACK] = [72, 130];
/** The sword hits a circle of this radius, this far ahead of the hero. */
const [BLADE, REACH] = [12, 11];
/** In seconds. The blade lands at `STRIKE`, and a hurt hero blinks and is safe for `INVULNERABLE`. */
const [STRIKE, SWING, REEL, INVULNERABLE, PUSH_DELAY] = [0.08, 0.28, 0.18, 1, 0.22];

export class Hero extends Actor implements Player {
  /** One of the four unit vectors along the axes. */
  facing: Vector2 = { x: 0, y: 1 };
  readonly machine = new StateMachine('free')
    .addState('swinging', () => this.#swing())
    .addState('reeling', () => this.#recoverAfter(REEL))
    .addState('showing', (frame: string) => this.#show(frame))
    .addState('fallen', () => this.#fall())
    .addEvent('swing', ['free'], 'swinging')
    .addEvent('reel', ['free', 'swinging'], 'reeling')
    .addEvent('show', ['free', 'swinging', 'reeling'], 'showing')
    .addEvent('fall', ['free', 'swinging'], 'fallen')
    .addEvent('recover', ['swinging', 'reeling', 'showing'], 'free')
    .setOnExit('showing', () => this.#item?.removeFromParent());
  readonly #collider = addCollider(this, { shape: circleShape(5), ...WALKER });
  #knock: Vector2 = { x: 0, y: 0 };
  #item: Sprite | undefined;
  #recovery: Timer | undefined;
  /** For how long he has walked against something that can be pushed. */
  #pushSeconds = 0;

  constructor(
    private readonly world: World,
    at: Vector2,
  ) {
    super(world.assets.sprites, 'hero-idle-up', at, 'shadow');
    this.name = 'hero';
    if (world.place !== 'village') addFlame(this, { x: 0, y: 0 }, 112, world.place === 'cave' ? 0.68 : 0.45);
  }

  /** Walks at full speed if the heading is 1 or longer. */
  walk(heading: Vector2, dt: number): void {
    const { state } = this.machine;
    if (state === 'reeling') moveAndSlide(this.#collider, this.#knock.x * dt, this.#knock.y * dt);
    if (state !== 'free') return;
    const length = magnitude(heading.x, heading.y);
    if (length === 0) {
      this.#pushSeconds = 0;
      return this.#pose('idle');
    }
    this.#turnTo(heading);
    const step = (SPEED * dt) / Math.max(1, length);
    const isPushing = this.#push(moveAndSlide(this.#collider, heading.x * step, heading.y * step), dt);
    this.#pose(isPushing ? 'push' : 'walk');
  }

  holdUp(frame: string): void {
    this.machine.doEvent('show', frame);
  }

  hurt(from: Vector2, halfHearts: number): void {
    const { world } = this;
    if (this.body.getActionByTag('invulnerable') || !this.machine.canDoEvent('reel')) return;
    world.progress.health = Math.max(0, world.progress.health - halfHearts);
    const away = directionBetween(from, this);
    this.#knock = { x: away.x * KNOCK_BACK, y: away.y * KNOCK_BACK };
    this.machine.doEvent(world.progress.health > 0 ? 'reel' : 'fall');
    if (world.progress.health > 0) this.body.runAction(sequence(delay(REEL), blink(INVULNERABLE, 7)), 'invulnerable');
    this.body.runAction(unscaled(flash(0.3, 0xff3040)));
    world.sound('hurt');
    world.shake(4);
    world.hitStop(0.1);
  }

  /** On a diagonal he keeps the way that he faces, so that a stick's tremble does not turn him to and fro. */
  #turnTo({ x, y }: Vector2): void {
    if (x * this.facing.x + y * this.facing.y >= 0.6 * magnitude(x, y)) return;
    this.facing = Math.abs(x) > Math.abs(y) ? { x: Math.sign(x), y: 0 } : { x: 0, y: Math.sign(y) };
  }

  #pose(action: string, isOnce = false): void {
    const { x, y } = this.facing;
    this.body.flipX = x < 0;
    this.play(`hero-${action}-${x ? 'side' : y > 0 ? 'up' : 'down'}`, isOnce ? { mode: 'once', restart: true } : {});
  }

  #push({ hits }: Slide, dt: number): boolean {
    const ahead = hits.find(({ normal }) => normal.x * this.facing.x + normal.y * this.facing.y < -0.95);
    const pushable = ahead?.collider.node?.getComponent(Pushable);
    this.#pushSeconds = pushable ? this.#pushSeconds + dt : 0;
    if (this.#pushSeconds >= PUSH_DELAY) {
      this.#pushSeconds = 0;
      pushable?.onPush(this.facing);
    }
    return pushable !== undefined;
  }

  #swing(): void {
    this.#pose('attack', true);
    this.#recoverAfter(SWING);
    this.world.sound('swing');
    this.scheduleOnce(() => this.#strike(), STRIKE);
  }

  #strike(): void {
    const { world, facing } = this;
    if (this.machine.state !== 'swinging') return;
    const blade = { x: this.x + facing.x * REACH, y: this.y + facing.y * REACH };
    for (const target of world.componentsOf(Hittable))
      if (target.enabled && distance(target.node, blade) <= BLADE + target.radius) target.onHit(facing);
  }

  #show(frame: string): void {
    this.#recovery?.stop();
    this.facing = { x: 0, y: -1 };
    this.play('hero-hold');
    this.#item = this.addChild(spriteOf(this.world.assets.sprites, frame));
    this.#item.y = 28;
    this.world.sound('fanfare');
  }

  #fall(): void {
    this.#recovery?.stop();
    this.play('hero-fall', { mode: 'once' });
    this.scheduleOnce(() => this.world.game.lose(), 1.2);
  }

  #recoverAfter(seconds: number): void {
    this.#recovery?.stop();
    this.#recovery = this.scheduleOnce(() => this.machine.doEvent('recover'), seconds);
  }
}
