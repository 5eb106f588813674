import {
  Application,
  boxShape,
  CanvasWindow,
  circleShape,
  Layer,
  loaderOf,
  SceneLayer,
  SceneNode,
  Sprite,
  Texture,
} from 'hazel-web';
import { enablePhysics, physicsAsset, RigidBody } from 'hazel-web/physics';
import { DT, HEIGHT, WIDTH } from '../lib/sprites.js';
import { createImages, imageOf, SIZE, WALLS, WORLD, ZOOM } from './scenes.js';

/** hazel-web with its default settings. `onUpdated` runs between a frame's update and its drawing. */
export default async function start(starts, onUpdated) {
  const canvas = Object.assign(document.createElement('canvas'), { width: WIDTH, height: HEIGHT });
  const app = new Application(new CanvasWindow(document.body.appendChild(canvas)));
  const { physics } = await loaderOf(app).load({ physics: physicsAsset() });
  const scene = new SceneLayer();
  enablePhysics(scene, physics);
  app.pushLayer(Object.assign(new Layer(), { onRender: onUpdated }));
  app.pushLayer(scene);
  Object.assign(scene.camera, { x: WORLD.width / 2, y: WORLD.height / 2, zoom: ZOOM });

  for (const { x, y, width, height } of WALLS)
    scene.root
      .addChild(new SceneNode({ x, y }))
      .addComponent(new RigidBody({ type: 'fixed', shape: boxShape(width, height) }));
  const textures = createImages().map((image) => new Texture(image));
  const bodies = starts.map((body, index) =>
    scene.root
      .addChild(new Sprite(textures[imageOf(body, index)], { x: body.x, y: body.y }))
      .addComponent(new RigidBody({ shape: body.isBall ? circleShape(SIZE / 2) : undefined, canSleep: false })),
  );
  return {
    step: () => app.step(DT),
    bodies: () => bodies.map(({ position, angle, isSleeping }) => ({ ...position, angle, isSleeping })),
    sprites: () => bodies.map(({ node }) => ({ x: node.x, y: node.y, angle: node.rotation })),
  };
}
