import { Threat } from '../world/traits.js';
import type { World } from '../world/world.js';
import type { Enemy } from './enemy.js';

/** Brings an enemy in after a moment. Dust marks the spot first, so that the hero can step away. */
export function summon(world: World, enemy: Enemy): Enemy {
  const dust = world.addActor('dust', enemy);
  dust.addComponent(new Threat());
  dust.scheduleOnce(() => {
    dust.removeFromParent();
    world.addEffect('poof', enemy, 6);
    world.actors.addChild(enemy).isChasing = true;
  }, 1);
  return enemy;
}
