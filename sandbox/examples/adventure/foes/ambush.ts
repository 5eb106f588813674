import type { MapObject } from 'hazel-web';
import type { World } from '../world/world.js';
import { Bat } from './bat.js';
import type { Enemy } from './enemy.js';
import { Slime } from './slime.js';
import { summon } from './summon.js';

const WAVES = [
  [Slime, Slime, Slime],
  [Bat, Bat, Bat, Slime],
  [Slime, Bat, Slime, Bat, Slime],
];
/** Where the enemies of a wave appear, from the middle of the room. */
// biome-ignore format: x and y
const SPOTS = [[-80, -8], [80, -8], [0, 32], [-32, -32], [32, -32]];

/** Shuts the gates when the hero walks into an area, until he has beaten every wave. */
export function addAmbush(world: World, { name, bounds }: MapObject): void {
  if (world.has(name)) return;
  const waves = [...WAVES];
  let enemies: Enemy[] = [];
  const watch = world.schedule(() => {
    if (!world.isSealed && !bounds.containsPoint(world.hero)) return;
    if (enemies.some(({ health }) => health > 0)) return;
    const wave = waves.shift();
    world.isSealed = wave !== undefined;
    world.game.jukebox.tune = wave ? 'boss' : 'cave';
    if (!wave) {
      watch.stop();
      return world.raise(name);
    }
    world.game.notify(`Ambush! Wave ${WAVES.length - waves.length} of ${WAVES.length}`);
    const { x, y } = bounds.center;
    enemies = wave.map((Kind, at) => summon(world, new Kind(world, { x: x + SPOTS[at][0], y: y + SPOTS[at][1] })));
  }, 0.3);
}
