import { circleShape, type MapObject, SoundEmitter, Unlit, type Vector2 } from 'hazel-web';
import { Actor } from '../world/actor.js';
import { addFlame, type Flicker } from '../world/lights.js';
import { Hittable } from '../world/traits.js';
import type { World } from '../world/world.js';

/** For how many seconds a brazier burns, unless all of them are lit. */
const BURN = 13;
const CRACKLE = { volume: 0.5, maxDistance: 110 };

export function addTorch(world: World, at: Vector2): void {
  const torch = world.addActor('torch', at);
  torch.body.addComponent(new Unlit());
  // The light hangs in front of the wall, which would otherwise block it.
  addFlame(torch, { x: 0, y: -10 }, 80);
  torch.addComponent(new SoundEmitter(world.assets.fire, CRACKLE));
}

class Brazier extends Actor {
  /** The seconds until it goes out. */
  fuel = 0;
  readonly #flame: Flicker;
  readonly #crackle: SoundEmitter;

  constructor(world: World, at: Vector2) {
    super(world.assets.sprites, 'brazier-dark', at);
    this.name = 'brazier';
    this.#flame = addFlame(this, { x: 0, y: 4 }, 88);
    this.#crackle = this.addComponent(new SoundEmitter(world.assets.fire, CRACKLE));
    world.terrain.addObstacle(this, circleShape(6));
  }

  override onUpdate(dt: number): void {
    this.fuel = Math.max(0, this.fuel - dt);
    this.play(this.fuel > 0 ? 'brazier-lit' : 'brazier-dark');
    this.#flame.strength = 0.65 * Math.min(1, this.fuel / (BURN / 2));
    this.#flame.light.enabled = this.#crackle.enabled = this.fuel > 0;
  }
}

/** A brazier that burns for good. */
export function addFire(world: World, at: Vector2): void {
  world.actors.addChild(new Brazier(world, at)).fuel = Infinity;
}

/** A spark from the sword lights each brazier in the area. When all burn at once, the area's flag is raised. */
export function addBraziers(world: World, { name, bounds }: MapObject): void {
  const places = world.map.objects.filter((object) => object.type === 'brazier' && bounds.containsPoint(object));
  if (world.has(name)) return places.forEach((at) => addFire(world, at));
  const braziers = places.map((at) => world.actors.addChild(new Brazier(world, at)));
  const light = (brazier: Brazier): void => {
    if (world.has(name)) return;
    brazier.fuel = BURN;
    world.sound('ignite', brazier);
    world.addEffect('sparks', brazier, 12);
    const lit = braziers.filter(({ fuel }) => fuel > 0).length;
    if (lit < braziers.length) return world.game.notify(`${lit} of ${braziers.length} are burning. Hurry!`);
    for (const each of braziers) each.fuel = Infinity;
    world.game.notify('Far off, a gate grinds open.');
    world.sound('gate');
    world.shake(2, 0.8);
    world.raise(name);
  };
  for (const brazier of braziers) brazier.addComponent(new Hittable(6, () => light(brazier)));
}
