import { addCollider, boxShape, distance, type MapObject, SceneNode } from 'hazel-web';
import type { Place } from '../progress.js';
import { textOf } from '../world/properties.js';
import { BODY, WALL } from '../world/terrain.js';
import type { World } from '../world/world.js';

/** An entry is also a checkpoint: the game is saved as the hero passes, and he comes back here after a defeat. */
export function addEntry(world: World, entry: MapObject): void {
  const { progress, hero, game } = world;
  world.schedule(() => {
    if (progress.entry === entry.name || game.layers.isCovered(world) || distance(hero, entry) > 28) return;
    progress.entry = entry.name;
    world.save();
  }, 0.2);
}

/** An area that leads to an `entry` of another `place`, once the hero has what it `needs`. */
export function addExit(world: World, exit: MapObject): void {
  const { bounds } = exit;
  const [place, entry, needs] = ['place', 'entry', 'needs'].map((name) => textOf(exit, name));
  const { game, hero } = world;
  const node = world.map.addChild(new SceneNode({ name: 'exit', ...bounds.center }));
  const barrier = addCollider(node, {
    shape: boxShape(bounds.width, bounds.height),
    solid: true,
    group: WALL,
    mask: 0,
  });
  node.schedule(() => {
    const isBarred = needs !== '' && !world.has(needs);
    barrier.mask = isBarred ? BODY : 0;
    if (game.layers.isCovered(world) || world.progress.health === 0) return;
    if (isBarred && distance(hero, node) < 16) game.notify(`Too dangerous without a ${needs}.`);
    else if (bounds.containsPoint(hero)) game.travel(place as Place, entry);
  });
}
