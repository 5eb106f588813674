import { LinearGradient, RadialGradient, Random, SceneNode, ShapeNode, Sprite } from 'hazel-web';
import { art } from './art.js';

const SKY = new LinearGradient({ stops: [0xe8806c, 0x8f4585, 0x3a2a6e, 0x141438] });
const HALO = new RadialGradient({
  stops: [
    { color: 0xffd9a8, opacity: 0.55 },
    { color: 0xff9a8a, opacity: 0 },
  ],
});
const MOON = new LinearGradient({ stops: [0xffcf96, 0xfffbe8] });

/** A lake at dusk, 800 by 400, with lanterns that rise from it. */
export function createScenery(): SceneNode {
  const scenery = new SceneNode();
  scenery
    .addChild(new ShapeNode())
    .addRect(400, 270, 800, 260, { fill: SKY })
    .addCircle(470, 285, 115, { fill: HALO })
    .addCircle(470, 285, 36, { fill: MOON });
  scenery.addChild(new Sprite(art.land, { x: 400, y: 200 }));

  const random = new Random(4);
  for (let index = 0; index < 14; index++) {
    const [x, size] = [random.range(110, 780), 0.35 + 0.05 * index];
    const lantern = scenery.addChild(
      new Sprite(art.lantern, { x, y: random.range(90, 400), scaleX: size, scaleY: size }),
    );
    lantern.schedule((dt) => {
      lantern.y = lantern.y > 420 ? 90 : lantern.y + 14 * size * dt;
      lantern.x = x + 8 * Math.sin(lantern.y / 24 + index);
      lantern.opacity = Math.min(1, (lantern.y - 90) / 30);
    });
  }
  return scenery;
}
