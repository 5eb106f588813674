import {
  addCollider,
  type Collider,
  circleShape,
  directionBetween,
  distance,
  type FlowField,
  flash,
  moveAndSlide,
  unscaled,
  type Vector2,
} from 'hazel-web';
import { dropLoot } from '../things/loot.js';
import { Actor } from '../world/actor.js';
import { CELL } from '../world/scenery.js';
import { FLYER, WALKER } from '../world/terrain.js';
import { Hittable, Threat } from '../world/traits.js';
import type { World } from '../world/world.js';

export const STILL: Vector2 = { x: 0, y: 0 };
/** The length of the way to the hero, in cells, at which an enemy gives chase, and at which it gives up. */
const [NOTICE, FORGET] = [6, 13];
/** Enemies keep this far apart. */
const SPACING = 14;
const [KNOCK_BACK, REEL] = [150, 0.3];

export const times = ({ x, y }: Vector2, factor: number): Vector2 => ({ x: x * factor, y: y * factor });

/** What slimes and bats share: finding the hero, keeping apart, hurting and being hurt. */
export abstract class Enemy extends Actor {
  isChasing = false;
  health: number;
  readonly #collider: Collider;
  readonly #field: FlowField;
  #knock = STILL;
  /** The seconds of knock-back that are left. */
  #reeling = 0;

  constructor(
    protected readonly world: World,
    at: Vector2,
    kind: { name: string; clip: string; health: number; flies: boolean },
  ) {
    super(world.assets.sprites, kind.clip, at, 'shadow');
    this.name = kind.name;
    this.health = kind.health;
    this.#field = kind.flies ? world.terrain.onWings : world.terrain.onFoot;
    this.#collider = addCollider(this, { shape: circleShape(5), ...(kind.flies ? FLYER : WALKER) });
    this.addComponent(new Hittable(6, (direction) => this.#takeHit(direction)));
    this.addComponent(new Threat());
  }

  /** Returns the velocity for this frame. `way` is the direction of the path to the hero. */
  protected abstract chase(way: Vector2, dt: number): Vector2;

  /** Called on a hit, and when the enemy loses the hero. */
  protected abstract interrupt(): void;

  override onUpdate(dt: number): void {
    const { hero } = this.world;
    const range = this.isChasing ? FORGET : NOTICE;
    const cells = distance(this, hero) < range * CELL ? (this.#field.distanceAt(this) ?? Infinity) : Infinity;
    if (this.isChasing && cells > range) this.interrupt();
    this.isChasing = cells <= range;
    if (this.#reeling > 0) {
      this.#move(times(this.#knock, this.#reeling / REEL), dt);
      this.#reeling -= dt;
    } else if (this.isChasing) {
      const isClose = distance(this, hero) < CELL || cells === 0;
      this.#move(this.chase(isClose ? directionBetween(this, hero) : (this.#field.directionAt(this) ?? STILL), dt), dt);
      if (distance(this, hero) < 9) hero.hurt(this, 1);
    }
  }

  override onSnapshot(): object {
    return { health: this.health };
  }

  die(): void {
    this.world.sound('enemyDies', this);
    this.world.addEffect('poof', this, 6);
    dropLoot(this.world, this);
    this.removeFromParent();
  }

  /** A flow field leads every enemy along the same line, so each one also steps away from its neighbours. */
  #move(velocity: Vector2, dt: number): void {
    let [x, y] = [velocity.x * dt, velocity.y * dt];
    for (const { node } of this.world.componentsOf(Threat)) {
      const overlap = SPACING - distance(node, this);
      if (node === this || !(node instanceof Enemy) || overlap <= 0) continue;
      const away = overlap === SPACING ? { x: 1, y: 0 } : directionBetween(node, this);
      x += away.x * overlap * Math.min(1, 15 * dt);
      y += away.y * overlap * Math.min(1, 15 * dt);
    }
    moveAndSlide(this.#collider, x, y);
  }

  #takeHit(direction: Vector2): void {
    const { world } = this;
    if (this.health === 0) return;
    this.health--;
    this.#knock = times(direction, KNOCK_BACK);
    this.#reeling = REEL;
    this.interrupt();
    this.body.runAction(unscaled(flash(0.25)));
    world.addEffect('slash', this, 7);
    world.sound('hit', this);
    world.shake(2, 0.15);
    world.hitStop(0.06);
    if (this.health === 0) this.scheduleOnce(() => this.die(), REEL / 2);
  }
}
