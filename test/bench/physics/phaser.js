import { boot } from '../engines/phaser.js';
import { DT } from '../lib/sprites.js';
import { createImages, GRAVITY, imageOf, SIZE, WALLS, WORLD, ZOOM } from './scenes.js';

/** Phaser with Matter's default settings, but for the same gravity. Phaser has y down, so the scene is flipped. */
export default async function start(starts, onUpdated) {
  // Matter's gravity is in thousands of units a second squared. Its own timing may take no step or two in a frame.
  const matter = { gravity: { y: GRAVITY / 1000 }, autoUpdate: false };
  const { scene, frame } = await boot(
    { images: [], atlas: createImages()[0] },
    { physics: { default: 'matter', matter } },
  );
  scene.game.events.on('poststep', onUpdated);
  scene.cameras.main.setZoom(ZOOM).centerOn(WORLD.width / 2, -WORLD.height / 2);

  for (const { x, y, width, height } of WALLS) scene.matter.add.rectangle(x, -y, width, height, { isStatic: true });
  createImages().forEach((image, index) => scene.textures.addCanvas(`body${index}`, image));
  const images = starts.map((body, index) => {
    const options = body.isBall ? { shape: { type: 'circle', radius: SIZE / 2 } } : {};
    return scene.matter.add.image(body.x, -body.y, `body${imageOf(body, index)}`, undefined, options);
  });
  return {
    step() {
      scene.matter.world.step(DT * 1000);
      frame();
    },
    bodies: () =>
      images.map(({ body: { position, angle, isSleeping } }) => ({
        x: position.x,
        y: -position.y,
        angle: -angle,
        isSleeping,
      })),
    sprites: () => images.map(({ x, y, rotation }) => ({ x, y: -y, angle: -rotation })),
  };
}
