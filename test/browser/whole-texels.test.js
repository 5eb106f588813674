// A nearest texture at a whole scale shows every texel at the same size, with no option.
import * as assert from 'uvu/assert';
import { browserSuite } from '../support/browser.js';
import { withTexels } from '../support/texel-page.js';

const test = browserSuite();

/** Draws a 15x15 picture in every way, and returns the cases in which a pixel is wrong. */
function sweep(scales) {
  const BLUE = 200;
  const ratio = app.window.pixelRatio;
  const plain = art(15, 15, BLUE);
  const sheet = textureOf(
    [new Array(19).fill(0xffffff), ...artRows(15, 15, BLUE).map((row) => [0xffffff, ...row, 255, 255, 255])],
    { filter: 'nearest' },
  );
  const region = new hz.TextureRegion(sheet, new hz.Rect(1, 0, 15, 15));
  const shader = new hz.SpriteShader({
    fragment:
      'in vec2 v_uv; uniform sampler2D u_texture; out vec4 color; void main() { color = texture(u_texture, v_uv); }',
  });
  const show = (node) => {
    root.addChild(node);
    const bytes = picture();
    node.removeFromParent();
    return bytes;
  };
  const drawing = (draw, pose) => {
    const node = new hz.DrawableNode(pose);
    new hz.Drawing(node, draw);
    return show(node);
  };
  const WAYS = {
    sprite: (pose) => show(new hz.Sprite(plain, pose)),
    region: (pose) => show(new hz.Sprite(region, pose)),
    material: (pose) => show(Object.assign(new hz.Sprite(plain, pose), { shader })),
    child(pose) {
      const parent = new hz.SceneNode(pose);
      parent.addChild(new hz.Sprite(plain));
      return show(parent);
    },
    drawing: (pose) => drawing((graphics) => graphics.drawTexture(region, 0, 0), pose),
    tiled: (pose) => drawing((graphics) => graphics.drawTiled(region, 0, 0, 15, 15), pose),
    renderTexture(pose) {
      const source = new hz.SceneNode();
      source.addChild(new hz.Sprite(plain, { x: 10, y: 10 }));
      const area = new hz.Rect(0, 0, 21, 21);
      return show(new hz.RenderTextureNode(source, { area, filter: 'nearest', ...pose, anchorX: 0.5, anchorY: 0.5 }));
    },
    renderer({ x, y, scaleX, scaleY, rotation }) {
      drawOnce((renderer) => renderer.drawTexture(region, x, y, 15 * scaleX, 15 * scaleY, 0xffffff, 1, rotation));
      return pixels();
    },
    transformedRenderer(pose) {
      drawOnce((renderer) => {
        renderer.setTransform(new hz.SceneNode(pose).worldTransform);
        renderer.drawTexture(plain, 0, 0);
      });
      return pixels();
    },
  };
  const TURNS = [(x, y) => [x, y], (x, y) => [y, 14 - x], (x, y) => [14 - x, 14 - y], (x, y) => [14 - y, x]];
  const failures = [];
  for (const [way, draw] of Object.entries(WAYS))
    for (const scale of scales)
      for (let pose = 0; pose < 8; pose++) {
        const [turns, isFlipped] = [pose % 4, pose > 3];
        // Whole positions, and those that put an edge at a pixel's centre at the other scales.
        const [x, y] = [
          [30, 31],
          [29, 30],
          [30.5, 30.25],
          [30.25, 30.5],
        ][(pose + (pose >> 2) * 2) % 4];
        const bytes = draw({
          x,
          y,
          scaleX: isFlipped ? -scale : scale,
          scaleY: scale,
          rotation: (turns * Math.PI) / 2,
        });
        const box = find(bytes, BLUE);
        const size = 15 * scale * ratio;
        const texelAt = (across, up) => {
          const [column, row] = TURNS[turns](across, up);
          return [isFlipped ? 14 - column : column, row];
        };
        const slack = way === 'renderTexture' ? scale * ratio + 0.5 : 0.5;
        const isInPlace =
          Math.max(Math.abs(box.x + size / 2 - x * ratio), Math.abs(box.y + size / 2 - y * ratio)) <= slack;
        const wrong = wrongPixels(bytes, box, scale * ratio, BLUE, texelAt);
        if (!isInPlace || box.width !== size || box.height !== size || wrong > 0)
          failures.push(`${way} at scale ${scale} in pose ${pose}: ${wrong} wrong in ${JSON.stringify(box)}`);
      }
  return failures;
}

for (const [canvas, scales] of [
  [{ width: 64, height: 60 }, [1, 2, 3]],
  [{ width: 67, height: 59 }, [1, 3]],
  [{ width: 61, height: 63, ratio: 2 }, [0.5, 1.5]],
])
  test(`a 15x15 picture shows all its texels at one size on ${JSON.stringify(canvas)}`, async (open) => {
    assert.equal(await withTexels(open, canvas, sweep, scales), []);
  });

test('tiles keep their texels and their neighbours under a camera that is half a pixel off', async (open) => {
  const wrong = await withTexels(open, { width: 45, height: 45 }, () => {
    const tilesets = [{ firstgid: 1, name: 'set', image: 'set.png', tilewidth: 15, tileheight: 15 }];
    const layers = [{ type: 'tilelayer', name: 'ground', width: 5, height: 5, data: new Array(25).fill(1) }];
    const data = hz.parseTiledMap(
      JSON.stringify({ width: 5, height: 5, tilewidth: 15, tileheight: 15, tilesets, layers }),
    );
    root.addChild(new hz.TileMap({ data, textures: new Map([[data.images[0], art(15, 15, 200)]]) }));
    camera.x = camera.y = 37;
    return wrongPixels(picture(), { x: 0, y: 0, width: 45, height: 45 }, 1, 200, (x, y) => [x % 15, y % 15]);
  });
  assert.is(wrong, 0);
});

test('a nearest sprite covers the pixels that a plain quad does, and linear or tilted ones keep their fractions', async (open) => {
  const { nearest, plain, moves } = await withTexels(open, { width: 40, height: 40 }, () => {
    const look = (node, x) => {
      Object.assign(root.addChild(node), { x, y: x });
      const bytes = picture();
      node.detach();
      return bytes;
    };
    const boxesOf = (node) => [20, 20.25, 20.5, 20.75].map((x) => find(look(node, x), 200));
    const movesBetweenPixels = (node) => look(node, 20.3).join() !== look(node, 20.6).join();
    const texture = art(15, 15, 200);
    const linear = textureOf(artRows(15, 15, 200));
    return {
      nearest: boxesOf(new hz.Sprite(texture)),
      plain: boxesOf(new hz.ColorNode(200, { width: 15, height: 15 })),
      moves: [[texture], [linear], [texture, { rotation: 0.3 }], [texture, { skewX: 0.3 }]].map((args) =>
        movesBetweenPixels(new hz.Sprite(...args)),
      ),
    };
  });
  assert.equal(nearest, plain);
  assert.equal(moves, [false, true, true, true]);
});

test.run();
