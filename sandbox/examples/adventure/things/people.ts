import { boxShape, circleShape, type MapObject, SoundEmitter } from 'hazel-web';
import type { Script } from '../game.js';
import { cat, readSign } from '../story/cave-scripts.js';
import { catAtHome, child, herbalist, keeper, smith } from '../story/village-scripts.js';
import { Usable } from '../world/traits.js';
import type { World } from '../world/world.js';

interface Person {
  clip: string;
  script: (world: World) => Script;
  /** A loop that is heard from afar. */
  sound?: 'anvil' | 'meow';
  isHere?: (world: World) => boolean;
}

export const PEOPLE: Record<string, Person> = {
  keeper: { clip: 'keeper-idle', script: keeper },
  smith: { clip: 'smith-work', script: smith, sound: 'anvil' },
  herbalist: { clip: 'herbalist-idle', script: herbalist },
  child: { clip: 'child-idle', script: child },
  cat: { clip: 'cat-idle', script: cat, sound: 'meow', isHere: (world) => !world.has('cat') },
  'cat-at-home': { clip: 'cat-idle', script: catAtHome, isHere: (world) => world.has('container') },
};

export function addPerson(world: World, object: MapObject): void {
  const { clip, script, sound, isHere } = PEOPLE[object.name];
  const person = world.addActor(clip, object, 'shadow');
  person.name = object.name;
  world.terrain.addObstacle(person, circleShape(6));
  person.addComponent(new Usable('Talk', () => world.game.talk(script(world))));
  // The cat is heard through the rock, and leads a listening player to it.
  if (sound) person.addComponent(new SoundEmitter(world.assets[sound], { maxDistance: sound === 'meow' ? 380 : 170 }));
  if (!isHere) return;
  const comeOrGo = (): void => {
    if (!isHere(world)) person.detach();
    else if (!person.parent) world.actors.addChild(person);
  };
  comeOrGo();
  world.schedule(comeOrGo);
}

export function addSign(world: World, object: MapObject): void {
  const sign = world.addActor('sign', object);
  sign.name = object.name;
  world.terrain.addObstacle(sign, boxShape(10, 6, 0, 2));
  sign.addComponent(new Usable('Read', () => world.game.talk(readSign(object.name)), 18));
}
