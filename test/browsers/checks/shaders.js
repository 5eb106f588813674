import * as assert from 'uvu/assert';
import { near } from '../../support/near.js';

/** Each browser has a shader compiler of its own, so each optional part of the engine's GLSL is drawn once in each. */
export function checkShaders(check) {
  check('light, normal maps, shadows, gradients, fills and pixel art compile together and draw', async (open) => {
    const page = await open();
    const seen = await page.evaluate(() => {
      const { root, camera } = start().pushLayer(new hz.SceneLayer());
      const place = (x) => ({ x, y: 50, width: 20, height: 20 });
      const [plain, mapped] = [0, 1].map(() => textureOf([[0xffffff]], { filter: 'nearest' }));
      hz.setNormalMap(mapped, textureOf([[0xff8080]]));
      hz.snapToTexels(camera, 4);
      root.addComponent(new hz.AmbientLight({ intensity: 0.2 }));
      root.addComponent(new hz.DirectionalLight({ intensity: 0.6, direction: Math.PI, elevation: Math.PI / 3 }));

      root.addChild(new hz.Sprite(mapped, place(20)));
      root.addChild(new hz.Sprite(plain, place(60))).addComponent(new hz.ColorFill({ color: 0xff0000 }));
      const gradient = new hz.LinearGradient({ stops: [0xff0000, 0x0000ff], to: { x: 1, y: 0 } });
      root.addChild(new hz.ShapeNode()).addRect(100.5, 50, 40, 20, { fill: gradient });
      root.addChild(new hz.Sprite(mapped, place(140))).shader = new hz.SpriteShader({
        fragment: 'out vec4 color; void main() { color = vec4(0.0, 1.0, 0.0, 1.0); }',
      });
      root.addChild(new hz.DrawNode()).onDraw = (renderer) =>
        gradient.paint(renderer, () => renderer.drawRect(180.5, 50, 40, 20, 0xffffff), new hz.Rect(160.5, 40, 40, 20));
      // Pixel-art mode moves this sprite's left edge from 9.5 to 8, and the occluder shades it.
      root.addChild(new hz.Sprite(plain, { x: 21.5, y: 152, width: 24, height: 24 }));
      root.addChild(new hz.SceneNode({ x: 100, y: 152, width: 20, height: 60 })).addComponent(new hz.Occluder());
      app.step(0);
      return [...[20, 60, 100, 140, 180].map((x) => pixel(x, 50)), pixel(8, 152)];
    });
    const [shaded, tilted, lit] = [0.2, 0.5, 0.8].map((light) => 255 * light);
    const purple = [lit / 2, 0, lit / 2];
    near(seen, [[tilted, tilted, tilted], [lit, 0, 0], purple, [0, tilted, 0], purple, [shaded, shaded, shaded]], 3);
  });

  check('Renderer3D draws its figures, and a picker finds their ids', async (open) => {
    const page = await open();
    const [colors, ids] = await page.evaluate(() => {
      start();
      const camera = Object.assign(new hz.PerspectiveCamera(app.window), { fieldOfView: Math.PI / 2 });
      // One unit at z = 0 is 30 view units.
      const at = (x) => new hz.Matrix4().translate(x, 0, 0);
      const texture = textureOf([[0x00ff00]]);
      const onRender = (gl) => {
        const renderer = hz.Renderer3D.for(gl);
        renderer.beginScene(camera, picker);
        renderer.drawQuad(at(-2), 0xff0000, { id: 1 });
        renderer.drawTexture(texture, at(0), { id: 2 });
        renderer.drawCircle(at(2), 0x0000ff, { id: 3 });
        renderer.endScene();
      };
      const picker = new hz.Picker(app.pushLayer(layerWith({ onRender })));
      app.step(0);
      const places = [140, 200, 260];
      return [places.map((x) => hex(x, 150)), places.map((x) => picker.idAt({ x, y: 150 }))];
    });
    assert.equal(colors, ['ff0000', '00ff00', '0000ff']);
    assert.equal(ids, [1, 2, 3]);
  });
}
