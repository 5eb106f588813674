import { boxShape, SoundEmitter, tween, Unlit, type Vector2 } from 'hazel-web';
import { finale } from '../story/village-scripts.js';
import type { Actor } from '../world/actor.js';
import { addFlame } from '../world/lights.js';
import { embers } from '../world/particles.js';
import type { Scenery } from '../world/scenery.js';
import { Usable } from '../world/traits.js';
import type { World } from '../world/world.js';

/** Sets the beacon's fire going, and lets its light grow for some seconds. */
export function kindle({ assets }: Scenery, beacon: Actor, seconds: number): void {
  beacon.play('beacon-lit');
  beacon.body.addComponent(new Unlit());
  beacon.addChild(embers(assets.sprites, { x: 0, y: 52 }, 36));
  const flame = addFlame(beacon, { x: 0, y: 24 }, 170, 0);
  beacon.runAction(tween(seconds, flame, { strength: 0.4 }));
}

export function addBeacon(world: World, at: Vector2): void {
  const beacon = world.addActor('beacon-dark', at);
  beacon.name = 'beacon';
  world.terrain.addObstacle(beacon, boxShape(24, 12, 0, 6));
  const burn = (seconds: number): void => {
    kindle(world, beacon, seconds);
    beacon.runAction(tween(seconds, world.ambient, { color: 0xf0d4c8 }));
    beacon.addComponent(new SoundEmitter(world.assets.fire, { maxDistance: 160 }));
  };
  if (world.has('beacon')) return burn(0);

  const bowl = new Usable(
    'Light',
    () => {
      if (!world.has('ember')) return world.game.notify('Only the ember can light it.');
      bowl.remove();
      burn(3);
      world.sound('ignite', beacon);
      world.shake(3, 1);
      world.camera.follow(beacon, { lag: 0.8, offsetY: 24 });
      world.game.jukebox.tune = 'ending';
      world.game.talk(finale(world));
    },
    28,
  );
  beacon.addComponent(bowl);
}
