// An 800 x 600 view crosses a map of three 16 px layers, with flips and animation. On each frame a body slides on
// solid tiles and one tile changes.
import * as hz from 'hazel-web';
import { mapOf, tileLayer } from '../../support/tiled.js';

const WARM_FRAMES = 200;
const TIMED_FRAMES = 400;

function start(side) {
  const random = new hz.Random(1);
  const below = (count) => Math.floor(random.next() * count);
  const layer = (name, share) => {
    const cell = () => (random.next() < share ? 1 + below(64) + below(8) * 0x20000000 : 0);
    return tileLayer(
      Array.from({ length: side }, () => Array.from({ length: side }, cell)),
      { name },
    );
  };
  const animation = [0, 1, 2].map((tileid) => ({ tileid, duration: 100 }));
  const texture = new hz.Texture({ width: 128, height: 128, pixels: new Uint8Array(128 * 128 * 4).fill(200) });
  const map = mapOf([layer('floor', 1), layer('walls', 0.3), layer('roof', 0.1)], {
    texture,
    tileset: { tiles: [{ id: 0, animation }] },
  });

  const canvas = document.body.appendChild(document.createElement('canvas'));
  canvas.style.cssText = 'width: 800px; height: 600px; visibility: hidden';
  const app = new hz.Application(new hz.CanvasWindow(canvas));
  const scene = app.pushLayer(new hz.SceneLayer());
  const walls = scene.root.addChild(map).tileLayer('walls');
  hz.addTileColliders(walls);
  const body = hz.addCollider(scene.root.addChild(new hz.SceneNode({ width: 12, height: 12 })));
  scene.schedule(() => {
    // The view covers the whole map, so the larger one is always somewhere new.
    const share = (app.frameCount % 200) / 200;
    const at = { x: 420 + share * (map.width - 840), y: 320 + share * (map.height - 640) };
    Object.assign(scene.camera, at);
    Object.assign(body.node, at);
    hz.moveAndSlide(body, 3, -3);
    map.tileLayer('roof').setTile(below(side), below(side), random.next() < 0.1 ? 1 + below(64) : 0);
  });
  // Only the engine's own time counts, and a software rasteriser would swamp it.
  const { gl } = app.window;
  gl.drawElements = gl.drawArrays = gl.clear = () => {};
  return { app, renderer: hz.Renderer2D.for(gl), times: [], quads: [] };
}

window.timeTileMaps = async (sides) => {
  const runs = sides.map(start);
  for (let frame = 0; frame < WARM_FRAMES + TIMED_FRAMES; frame++) {
    for (const { app, renderer, times, quads } of frame % 2 ? runs : runs.toReversed()) {
      renderer.resetStats();
      const before = performance.now();
      app.step(1 / 60);
      if (frame < WARM_FRAMES) continue;
      times.push(performance.now() - before);
      quads.push(renderer.stats.quads);
    }
    if (frame % 10 === 0) await new Promise((resolve) => setTimeout(resolve));
  }
  return runs.map(({ times, quads }) => ({ times, quads }));
};
