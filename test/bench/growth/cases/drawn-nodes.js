import * as hz from 'hazel-web';
import { mapOf, tileLayer } from '../../../support/tiled.js';
import { addNodes, counter, idle, listOf, placeOf, repeated, times, whiteTexture } from '../kit.js';

const WHITE = 0xffffff;
const TEXTURE = whiteTexture();
const FIRST = placeOf(0);

/** Each kind of node is white at its position. */
const KINDS = {
  sprites: (options) => new hz.Sprite(TEXTURE, options),
  shapes: (options) => new hz.ShapeNode(options).addCircle(0, 0, 5, { fill: WHITE }),
  meshes: ({ x, y }) => new hz.Mesh({ positions: [-9, -9, 9, -9, 0, 9] }, { x, y }),
};

/** A case of 5 frames, before each of which `change(node, frame)` is applied to each of N nodes. */
const changing = (name, create, change, options) =>
  repeated(
    `drawn ${name}`,
    (n, { root, step, colorAt }) => {
      const nodes = addNodes(root, n, create);
      step(2);
      const run = () => times(5, (frame) => (nodes.forEach((node) => change(node, frame)), step()));
      return { run, check: () => colorAt(FIRST) === WHITE };
    },
    options,
  );

/** A case that adds what `build(n, world)` makes, and draws 3 frames. The first place must then be white. */
const showing = (name, build, options) =>
  repeated(
    `drawn ${name}`,
    (n, world) => ({ run: () => (build(n, world), world.step(3)), check: () => world.colorAt(FIRST) === WHITE }),
    options,
  );

const squareMap = (n) => {
  const side = Math.round(Math.sqrt(n));
  return mapOf([tileLayer(listOf(side, () => Array(side).fill(1)))], { texture: whiteTexture(64, 32) });
};

export const cases = [
  ...Object.entries(KINDS).flatMap(([kind, create]) => [
    showing(`${kind}: add N`, (n, { root }) => addNodes(root, n, create)),
    changing(`${kind}: move, scale and reorder each`, create, (node, frame) => {
      Object.assign(node, { rotation: frame, scaleX: 1 + frame / 10, zOrder: (node.x * frame) % 17 });
    }),
    repeated(`drawn ${kind}: replace a fifth in each of 5 frames`, (n, { root, step, colorAt }) => {
      const nodes = addNodes(root, n, create);
      step(2);
      const replace = (index) => (
        nodes[index].removeFromParent(), root.addChild(create({ ...placeOf(index), width: 10, height: 10 }))
      );
      const run = () => times(5, (frame) => (times(n / 5, (index) => replace(5 * index + frame)), step()));
      return { run, check: () => nodes[0].scene === undefined && colorAt(FIRST) === WHITE };
    }),
    idle(`drawn ${kind}`, (n, { root, colorAt }) => (addNodes(root, n, create), () => colorAt(FIRST) === WHITE)),
  ]),
  changing('sprites: hide and show each', KINDS.sprites, (node, frame) => (node.visible = frame % 2 === 0)),
  changing(
    'sprites: change each globalZOrder',
    KINDS.sprites,
    (node, frame) => (node.globalZOrder = (node.x * frame) % 17),
  ),
  changing(
    'shapes: clear and fill each',
    KINDS.shapes,
    (node, frame) => times(1 + frame, (at) => (at ? node : node.clear()).addCircle(at, 0, 5, { fill: WHITE })),
    { size: 300 },
  ),
  showing(
    'sprites: each with a texture of its own',
    (n, { root }) => addNodes(root, n, (options) => new hz.Sprite(whiteTexture(), options)),
    { size: 50 },
  ),
  showing(
    'sprites: each in a ClipNode',
    (n, { root }) =>
      addNodes(root, n, (options) => new hz.ClipNode(options)).forEach((clip) =>
        clip.addChild(KINDS.sprites({ width: 20, height: 20 })),
      ),
    { size: 50 },
  ),
  showing(
    'sprites: a chain N deep',
    (n, { root }) => {
      let parent = root;
      times(n, (index) => (parent = parent.addChild(KINDS.sprites(index ? {} : FIRST))));
    },
    { size: 300 },
  ),
  showing('shapes: N parts on one node', (n, { root }) => {
    const shape = root.addChild(new hz.ShapeNode());
    times(n, (index) => shape.addCircle(placeOf(index).x, placeOf(index).y, 5, { fill: WHITE }));
  }),
  showing(
    'DrawNodes: N with onDraw',
    (n, { root }) =>
      addNodes(root, n, (options) =>
        Object.assign(new hz.DrawNode(options), { onDraw: (renderer) => renderer.drawQuad(0, 0, 9, 9, WHITE) }),
      ),
    { size: 100 },
  ),
  showing(
    'render textures: N of one sprite each',
    (n, { root }) =>
      addNodes(root, n, (options) => new hz.RenderTextureNode(KINDS.sprites({ width: 10, height: 10 }), options)),
    { size: 5 },
  ),
  showing(
    'views: N of one scene',
    (n, { root, scene }) => (addNodes(root, 20, KINDS.sprites), times(n, () => scene.addView())),
    { size: 5 },
  ),
  showing(
    'views: one excludes N sprites',
    (n, { root, scene }) => (scene.views[0].exclude = addNodes(root, n, KINDS.sprites).slice(1)),
  ),
  showing(
    'particles: a burst of 10 N',
    (n, { root }) =>
      root.addChild(
        new hz.ParticleEmitter({ ...FIRST, burst: 10 * n, speed: 0, lifespan: 9, texture: TEXTURE, endOpacity: 1 }),
      ),
    { size: 300 },
  ),
  repeated(
    'drawn Renderer2D: 10 N quads, circles and lines',
    (n, { scene, step, gl, colorAt }) => {
      const [renderer, calls] = [hz.Renderer2D.for(gl), counter()];
      scene.onRender = () => {
        renderer.beginScene();
        times(10 * n, (x) => {
          renderer.drawTexture(TEXTURE, x, FIRST.y);
          renderer.drawCircle(x, 100, 2, WHITE);
          renderer.drawLine(x, 200, x, 210, 1, WHITE);
        });
        renderer.endScene();
        calls.add();
      };
      return { run: () => step(), check: () => calls.count === 1 && colorAt(FIRST) === WHITE };
    },
    { size: 300 },
  ),
  idle(
    'a drawn tile map of 10 N cells',
    (n, { root, colorAt }) => (root.addChild(squareMap(10 * n)), () => colorAt(FIRST) === WHITE),
  ),
];
