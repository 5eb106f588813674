import {
  addCollider,
  circleShape,
  directionBetween,
  distance,
  flash,
  moveAndSlide,
  StateMachine,
  type Timer,
  unscaled,
  type Vector2,
} from 'hazel-web';
import { wardenWakes } from '../story/cave-scripts.js';
import { addEmber } from '../things/loot.js';
import { Actor } from '../world/actor.js';
import { glow } from '../world/lights.js';
import { debris } from '../world/particles.js';
import { BODY, OBSTACLE, WALL } from '../world/terrain.js';
import { Hittable, Threat } from '../world/traits.js';
import type { World } from '../world/world.js';
import { Bat } from './bat.js';
import { Enemy } from './enemy.js';
import { Impact } from './impact.js';
import { Slime } from './slime.js';
import { summon } from './summon.js';

const [HEALTH, HITS_PER_STUN] = [18, 3];
/** A phase lasts for a third of the Warden's health. `warning` is the seconds that a slam takes to land. */
const PHASES = [
  { speed: 28, warning: 1, slams: 1, rocks: 2, helper: undefined },
  { speed: 36, warning: 0.85, slams: 2, rocks: 4, helper: Slime },
  { speed: 44, warning: 0.7, slams: 3, rocks: 6, helper: Bat },
];

export function addWarden(world: World, at: Vector2): void {
  if (world.has('warden')) addEmber(world, at);
  else world.actors.addChild(new Warden(world, at));
}

/** The boss. It walks up and slams, and can be hurt only while its fists are stuck. Then it brings the roof down. */
class Warden extends Actor {
  readonly machine = new StateMachine('asleep')
    .addState('roaring', () => this.#roar())
    .addState('walking', () => this.#enter('walk', 3.5))
    .addState('raising', () => this.#raiseFists())
    .addState('slamming', () => this.#enter('slam', 0.4, 'once'))
    .addState('stunned', () => this.#enter('stunned', 2.4))
    .addState('dead', () => this.#crumble())
    .addEvent('next', ['asleep', 'stunned'], 'roaring')
    .addEvent('next', ['roaring'], 'walking')
    .addEvent('next', ['walking'], 'raising')
    .addEvent('next', ['raising'], 'slamming')
    .addEvent('next', ['slamming'], 'walking', (): boolean => this.#slams < this.#phase.slams)
    .addEvent('next', ['slamming'], 'stunned')
    .addEvent('die', ['stunned'], 'dead');
  readonly #collider = addCollider(this, {
    shape: circleShape(13),
    solid: true,
    group: OBSTACLE | BODY,
    mask: WALL | OBSTACLE | BODY,
  });
  readonly #home: Vector2;
  #health = HEALTH;
  #phase = PHASES[0];
  #timer: Timer | undefined;
  /** How many slams it has made, and hits it has taken, since it last roared. */
  #slams = 0;
  #hits = 0;

  constructor(
    private readonly world: World,
    at: Vector2,
  ) {
    super(world.assets.sprites, 'warden-sleep', at, 'shadow-large');
    this.name = 'warden';
    this.#home = at;
    this.addChild(glow({ x: 0, y: 20 }, 0xff8840, 64));
    this.addComponent(new Hittable(14, () => this.#takeHit()));
    this.addComponent(new Threat());
  }

  override onUpdate(dt: number): void {
    const { world, machine } = this;
    if (machine.state === 'asleep' && distance(this, world.hero) < 76) this.#wake();
    if (machine.state !== 'walking') return;
    const { x, y } = directionBetween(this, world.hero);
    if (distance(this, world.hero) < 34) machine.doEvent('next');
    else moveAndSlide(this.#collider, x * this.#phase.speed * dt, y * this.#phase.speed * dt);
  }

  /** Shows a clip, and moves on to the next state after some seconds. */
  #enter(clip: string, seconds: number, mode: 'loop' | 'once' = 'loop'): void {
    this.play(`warden-${clip}`, { mode });
    this.#timer?.stop();
    this.#timer = this.scheduleOnce(() => this.machine.doEvent('next'), seconds);
  }

  #wake(): void {
    const { world } = this;
    if (world.isSealed) return;
    world.isSealed = true;
    world.bossHealth = 1;
    world.game.jukebox.tune = 'boss';
    world.camera.follow(this, { lag: 0.4, offsetY: -8 });
    world.game.talk(wardenWakes(world));
    this.#enter('idle', 0.3);
  }

  #roar(): void {
    const { world } = this;
    const phase = PHASES[Math.floor((PHASES.length * (HEALTH - this.#health)) / HEALTH)];
    if (phase !== this.#phase && phase.helper)
      for (const across of [-56, 56])
        summon(world, new phase.helper(world, { x: this.#home.x + across, y: this.#home.y }));
    this.#phase = phase;
    this.#slams = this.#hits = 0;
    world.sound('roar', this);
    world.shake(3, 1);
    const dropRock = (): void => void world.actors.addChild(new Impact(world, world.hero, 1, 'rock'));
    this.schedule(dropRock, { interval: 0.6, times: phase.rocks });
    this.#enter('idle', 0.6 * phase.rocks + 0.8);
  }

  #raiseFists(): void {
    const { world } = this;
    const { x, y } = directionBetween(this, world.hero);
    this.#slams++;
    world.actors.addChild(new Impact(world, { x: this.x + 26 * x, y: this.y + 26 * y }, this.#phase.warning, 'fists'));
    this.#enter('windup', this.#phase.warning, 'once');
  }

  #takeHit(): void {
    const { world, machine } = this;
    if (machine.state === 'dead') return;
    if (machine.state !== 'stunned') {
      world.addEffect('sparks', this, 14);
      world.sound('locked', this);
      return world.game.notify('Too hard! Strike when its fists are stuck.');
    }
    world.bossHealth = --this.#health / HEALTH;
    this.body.runAction(unscaled(flash(0.25)));
    world.addEffect('slash', this, 16);
    world.sound('hit', this);
    world.shake(3);
    world.hitStop(this.#health > 0 ? 0.08 : 0.5);
    if (this.#health === 0) machine.doEvent('die');
    else if (++this.#hits === HITS_PER_STUN) machine.doEvent('next');
  }

  #crumble(): void {
    const { world } = this;
    this.#timer?.stop();
    for (const { node } of world.componentsOf(Threat)) if (node instanceof Enemy) node.die();
    this.play('warden-crumble', { mode: 'once' });
    world.game.jukebox.tune = undefined;
    world.sound('roar', this);
    world.shake(6, 2);
    world.raise('warden');
    this.schedule(() => world.actors.addChild(debris(world.assets.sprites, 'pebble', this, 10)), 0.25);
    this.scheduleOnce(() => {
      world.isSealed = false;
      world.bossHealth = undefined;
      world.addEffect('poof', this, 10);
      addEmber(world, this);
      this.removeFromParent();
    }, 2);
  }
}
