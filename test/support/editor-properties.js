// A project with a property of every kind, and helpers for the tests of the properties and assets panels.
import { PNG } from 'pngjs';

export const PROJECT = `
  import { Component, defineSchema, property, Sprite, spriteSchema, textureProperty } from 'hazel-web';
  class Weapon {}
  class Bow extends Weapon {}
  class Patrol extends Component {}
  class Coin extends Sprite {}
  const point = property.vector();
  const properties = {
    speed: property.number(40, { min: 0, max: 500, description: 'In units a second.' }),
    reach: property.number(10, { min: 0, max: Infinity }),
    loops: property.boolean(true),
    notes: property.text('', { multiline: true }),
    gait: property.choice(['walk', 'run']),
    glow: property.optional(property.color(0xff8800)),
    home: point,
    route: property.list(point),
    loot: property.oneOf({ coins: property.number(1), picture: textureProperty }),
    label: property.converted(property.text('a'), { fromStored: String, toStored: String }),
    data: property.json(null),
    target: property.reference(Sprite),
    weapon: property.optional(property.object(Weapon)),
  };
  export default {
    schemas: [
      defineSchema('Patrol', Patrol, { properties }),
      defineSchema('LongBow', Bow, { properties: { arrows: property.number(3, { integer: true }) } }),
      defineSchema('Coin', Coin, { extends: spriteSchema, properties: { worth: property.number(1) } }),
    ],
  };`;

/** A PNG whose columns are split evenly among some `[red, green, blue]` colours. */
export function pngOf(width, height, ...colors) {
  const png = new PNG({ width, height });
  for (let at = 0; at < width * height; at++)
    png.data.set([...colors[Math.floor(((at % width) / width) * colors.length)], 255], at * 4);
  return PNG.sync.write(png);
}

/** An atlas whose frames are squares of 16 pixels, side by side in `image`. */
export function atlasOf(image, names) {
  const frames = names.map((name, index) => [name, { frame: { x: index * 16, y: 0, w: 16, h: 16 } }]);
  return JSON.stringify({ frames: Object.fromEntries(frames), meta: { image } });
}

/** The nodes of the open scene, as its file would hold them, by id. */
export async function nodesOf(page) {
  const { nodes } = JSON.parse(await page.evaluate(() => editor.sceneText));
  return Object.fromEntries(nodes.map((node) => [node.id, node]));
}
