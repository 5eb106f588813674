import { type MapObject, SceneNode, SoundEmitter } from 'hazel-web';
import { addAmbush } from './foes/ambush.js';
import { Bat } from './foes/bat.js';
import { Slime } from './foes/slime.js';
import { addWarden } from './foes/warden.js';
import { addBeacon } from './things/beacon.js';
import { addBlockPuzzle } from './things/blocks.js';
import { addBraziers, addFire, addTorch } from './things/fires.js';
import { addDoor, Gate } from './things/gates.js';
import { addChest, addPot } from './things/loot.js';
import { addPerson, addSign } from './things/people.js';
import { addEntry, addExit } from './things/travel.js';
import { glow } from './world/lights.js';
import { fireflies } from './world/particles.js';
import type { World } from './world/world.js';

/** What to make of each type of object on a map. A puzzle makes the blocks, plates and braziers in its own area. */
const MAKERS: Record<string, ((world: World, object: MapObject) => unknown) | undefined> = {
  entry: addEntry,
  exit: addExit,
  person: addPerson,
  sign: addSign,
  beacon: addBeacon,
  pot: addPot,
  chest: addChest,
  torch: addTorch,
  fire: addFire,
  braziers: addBraziers,
  puzzle: addBlockPuzzle,
  door: addDoor,
  ambush: addAmbush,
  warden: addWarden,
  gate: (world, object) => world.actors.addChild(new Gate(world, object)),
  slime: (world, object) => world.actors.addChild(new Slime(world, object)),
  bat: (world, object) => world.actors.addChild(new Bat(world, object)),
  glow: ({ map }, object) => map.addChild(glow(object, object.name === 'lava' ? 0xff6a30 : 0xb0b8ff, 96, 0.8)),
  water: ({ map, assets }, { x, y }) =>
    map.addChild(new SceneNode({ x, y })).addComponent(new SoundEmitter(assets.water, { maxDistance: 150 })),
};

export function populate(world: World): void {
  for (const object of world.map.objectLayer('objects').objects) MAKERS[object.type]?.(world, object);
  const { center } = world.map.bounds;
  if (world.place === 'village') world.actors.addChild(fireflies(world.assets.sprites, center, center));
}
