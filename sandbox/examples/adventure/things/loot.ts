import {
  boxShape,
  circleShape,
  directionBetween,
  distance,
  jumpBy,
  type MapObject,
  Unlit,
  type Vector2,
} from 'hazel-web';
import { heal } from '../progress.js';
import { find } from '../story/items.js';
import { glow } from '../world/lights.js';
import { debris, embers } from '../world/particles.js';
import { textOf } from '../world/properties.js';
import { Hittable, Usable } from '../world/traits.js';
import type { World } from '../world/world.js';

/** Leaves a coin, or sometimes a heart if the hero needs one. It flies to the hero when he is near. */
export function dropLoot(world: World, at: Vector2): void {
  const { progress, hero } = world;
  const isHeart = progress.health < progress.maxHealth && world.game.random.chance(0.4);
  const loot = world.addActor(isHeart ? 'item-heart' : 'coin-spin', at);
  loot.body.y = 5;
  loot.body.runAction(jumpBy(0.4, { x: 0, y: 0 }, 12));
  const approach = (dt: number): void => {
    const gap = distance(loot, hero);
    if (gap > 34 || progress.health === 0) return;
    const [{ x, y }, step] = [directionBetween(loot, hero), Math.min(gap, 110 * dt)];
    Object.assign(loot, { x: loot.x + x * step, y: loot.y + y * step });
    if (gap > 6) return;
    if (isHeart) heal(progress, 2);
    else progress.coins++;
    world.sound(isHeart ? 'potion' : 'coin');
    loot.removeFromParent();
  };
  loot.scheduleOnce(() => loot.schedule(approach), 0.4);
}

export function addPot(world: World, at: Vector2): void {
  const pot = world.addActor('pot', at);
  world.terrain.addObstacle(pot, circleShape(6));
  const smash = (): void => {
    world.sound('pot', pot);
    world.actors.addChild(debris(world.assets.sprites, 'shard-0', pot));
    world.terrain.setCluttered(pot, false);
    dropLoot(world, pot);
    pot.removeFromParent();
  };
  pot.addComponent(new Hittable(5, smash));
}

/** A chest holds its `item`. One that `needs` a flag appears when that flag is raised. */
export function addChest(world: World, object: MapObject): void {
  const { name } = object;
  const needs = textOf(object, 'needs');
  if (needs && !world.has(needs)) {
    const watch = world.schedule(() => {
      if (!world.has(needs)) return;
      watch.stop();
      world.addEffect('poof', object, 6);
      world.sound('chest');
      addChest(world, object);
    });
    return;
  }
  const chest = world.addActor(world.has(name) ? 'chest-open' : 'chest-shut', object);
  chest.name = name;
  world.terrain.addObstacle(chest, boxShape(14, 8, 0, 3));
  if (world.has(name)) return;
  const lid = new Usable('Open', () => {
    lid.remove();
    chest.play('chest-open');
    world.sound('chest', chest);
    world.progress.flags.add(name);
    world.game.talk(find(world, textOf(object, 'item')));
  });
  chest.addComponent(lid);
}

export function addEmber(world: World, at: Vector2): void {
  if (world.has('ember')) return;
  const ember = world.addActor('ember-glow', at, 'shadow');
  ember.body.y = 12;
  ember.body.addComponent(new Unlit());
  ember.addChild(glow({ x: 0, y: 12 }, 0xffb050, 80, 1.1));
  ember.addChild(embers(world.assets.sprites, { x: 0, y: 14 }, 12));
  const take = (): void => {
    ember.removeFromParent();
    world.game.talk(find(world, 'ember'));
  };
  ember.addComponent(new Usable('Take', take));
}
