// The scenery that a layout can place. A footprint is `[width, height]` up from the feet, and a light is
// `[right, up, radius, colour]` from the feet. A chimney is `[right, up]`. A flat prop is drawn behind every actor.
import { still } from './atlas-writer.mjs';
import * as cave from './cave-props.mjs';
import { herbalistHouse, keeperHouse, smithHouse } from './houses.mjs';
import { layers, oval } from './picture.mjs';
import { bush, maple, oak, pine, reeds } from './plants.mjs';
import * as village from './village-props.mjs';

/** A picture on its shadow, with its feet two pixels above the bottom. */
export function grounded(picture, shadowWidth = picture.width) {
  const [width, height] = [picture.width + 4, picture.height + 2];
  const shadow = [oval(shadowWidth + 2, 7, '_'), (width - shadowWidth) / 2, height - 7];
  return still(layers(width, height, shadow, [picture, 2, 0]), 2);
}

export const PROPS = {
  'house-keeper': { ...still(keeperHouse, 4), chimney: [22, 77], footprint: [72, 40], light: [0, 12, 60, 'r'] },
  'house-smith': { ...still(smithHouse, 4), chimney: [27, 78], footprint: [88, 40], light: [27, 8, 64, 'q'] },
  'house-herbalist': { ...still(herbalistHouse, 4), chimney: [-21, 77], footprint: [72, 40], light: [0, 12, 60, 'r'] },
  oak: { ...still(oak, 4), footprint: [10, 6] },
  maple: { ...still(maple, 4), footprint: [10, 6] },
  pine: { ...still(pine, 4), footprint: [10, 6] },
  bush: { ...still(bush, 3), footprint: [14, 8] },
  reeds: still(reeds, 0),
  rock: { ...grounded(village.rock), footprint: [14, 8] },
  stump: { ...grounded(village.stump), footprint: [14, 8] },
  barrel: { ...grounded(village.barrel, 14), footprint: [12, 8] },
  crate: { ...grounded(village.crate), footprint: [14, 8] },
  anvil: { ...grounded(village.anvil, 14), footprint: [12, 6] },
  sign: { ...grounded(village.sign, 8), footprint: [10, 5] },
  lamp: { ...grounded(village.lamp, 8), footprint: [6, 4], light: [0, 31, 64, 'y'] },
  well: { ...grounded(village.well, 28), footprint: [24, 14] },
  stall: { ...grounded(village.stall, 44), footprint: [40, 12] },
  'cave-mouth': { ...still(village.caveMouth, 1), isFlat: true },
  stalagmite: { ...grounded(cave.stalagmite), footprint: [14, 7] },
  crystal: { ...grounded(cave.crystal), footprint: [14, 7], light: [0, 9, 64, 'v'] },
  mushrooms: { ...still(cave.mushrooms, 0), light: [0, 5, 36, 'v'] },
  bones: { ...still(cave.bones, 0), isFlat: true },
  pillar: { ...grounded(cave.pillar), footprint: [16, 10] },
  statue: { ...grounded(cave.statue), footprint: [22, 10] },
  banner: still(cave.banner, 0),
  stairs: { ...still(cave.stairs), isFlat: true },
};
