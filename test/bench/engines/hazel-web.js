// Everything goes through the public API and a whole app.step. The shared data has y down, so it is flipped here.
import * as engine from 'hazel-web';
import { mapOf, tileLayer } from '../../support/tiled.js';
import { subclassesOf } from '../lib/game-workloads.js';
import { addingUp } from '../lib/light-workloads.js';
import { searchingInTurn } from '../lib/path-workloads.js';
import { atlasFrame, COLORS, DT, HEIGHT, WIDTH } from '../lib/sprites.js';

// Named imports would fail to build against an older revision that lacks one of them.
const {
  AmbientLight,
  Application,
  addCollider,
  addTileColliders,
  BitmapFont,
  boxShape,
  CanvasWindow,
  Collider,
  collisionsOf,
  ease,
  fadeTo,
  findPath,
  GlowFilter,
  HeadlessWindow,
  Label,
  Layer,
  moveAndSlide,
  moveTo,
  PathGrid,
  PointLight,
  parseBitmapFont,
  Renderer2D,
  RenderTextureNode,
  repeatForever,
  SceneLayer,
  SceneNode,
  ShapeNode,
  Sprite,
  scaleTo,
  sequence,
  Texture,
  TextureRegion,
  TouchOneByOneListener,
} = engine;

/** The workloads that the peers run without drawing get a window that does not draw either. */
function boot(layer, draws = true) {
  const canvas = document.body.appendChild(
    Object.assign(document.createElement('canvas'), { width: WIDTH, height: HEIGHT }),
  );
  const app = new Application(draws ? new CanvasWindow(canvas) : new HeadlessWindow());
  app.pushLayer(layer);
  return app;
}

function bootScene(w, draws) {
  const scene = new SceneLayer();
  const textures = w.images.map((image) => new Texture(image));
  const sprite = (i, parent, y = HEIGHT - w.y[i], Kind = Sprite) =>
    parent.addChild(new Kind(textures[i & 7], { x: w.x[i], y, rotation: -w.rot[i] }));
  return { app: boot(scene, draws), scene, sprite };
}

function regionsOf(w) {
  const atlas = new Texture(w.atlas);
  return w.images.map((_, k) => new TextureRegion(atlas, { x: atlasFrame(k).x, y: 2, width: 4, height: 4 }));
}

const movers = (kinds) => (w) => {
  const { app, scene, sprite } = bootScene(w);
  const { n, x, y, rot } = w;
  const sprites = Array.from(x, (_, i) => sprite(i, scene.root, undefined, kinds[i % kinds.length]));
  scene.onUpdate = () => {
    for (let i = 0; i < n; i++) {
      const s = sprites[i];
      s.x = x[i];
      s.y = HEIGHT - y[i];
      s.rotation = -rot[i];
    }
  };
  return { step: () => app.step(DT) };
};

const glowing = {
  GlowFilter(w) {
    const { app, scene, sprite } = bootScene(w);
    const { n, x, y, strength } = w;
    const sprites = w.glowColors.map((color, i) =>
      Object.assign(sprite(i, scene.root), { filters: [new GlowFilter({ color, strength, radius: w.reach / 3 })] }),
    );
    scene.onUpdate = () => {
      for (let i = 0; i < n; i++) {
        sprites[i].x = x[i];
        sprites[i].y = HEIGHT - y[i];
      }
    };
    return { step: () => app.step(DT) };
  },
};

const boxes = (hasHandlers) => (w) => {
  const { app, scene } = bootScene(w, false);
  const { n, x, y } = w;
  const world = collisionsOf(scene);
  let live = 0;
  const handlers = hasHandlers ? { onBegan: () => live++, onEnded: () => live-- } : {};
  const colliders = Array.from(x, (_, i) =>
    world.add(new Collider({ shape: boxShape(w.width[i], w.height[i]), ...handlers })),
  );
  // Timers run before the collisions.
  scene.schedule(() => {
    for (let i = 0; i < n; i++) {
      colliders[i].x = x[i];
      colliders[i].y = y[i];
    }
  });
  return { pairs: () => (hasHandlers ? live / 2 : world.contactCount), step: () => app.step(DT) };
};

const walkers = (usesYSort) => (w) => {
  const { app, scene, sprite } = bootScene(w);
  const { n, x, y } = w;
  const sprites = Array.from(x, (_, i) => sprite(i, scene.root));
  scene.root.ySort = usesYSort;
  scene.onUpdate = () => {
    for (let i = 0; i < n; i++) {
      const s = sprites[i];
      s.x = x[i];
      s.y = HEIGHT - y[i];
      if (!usesYSort) s.zOrder = y[i];
    }
  };
  return { step: () => app.step(DT) };
};

/** `show` puts the group of sprites on the screen. */
const turners = (show) => (w) => {
  const { app, scene, sprite } = bootScene(w);
  const { n, rot } = w;
  const group = new SceneNode();
  const sprites = Array.from(rot, (_, i) => sprite(i, group));
  show(scene.root, group);
  scene.onUpdate = () => {
    for (let i = 0; i < n; i++) sprites[i].rotation = -rot[i];
  };
  return { step: () => app.step(DT) };
};

const textureOf = (group) =>
  new RenderTextureNode(group, { area: { x: 0, y: 0, width: WIDTH, height: HEIGHT }, x: WIDTH / 2, y: HEIGHT / 2 });

export default {
  W1: { Sprite: movers([Sprite]) },
  W2: {
    drawTexture(w) {
      const { n, x, y } = w;
      const regions = regionsOf(w);
      class Quads extends Layer {
        onRender(gl) {
          const renderer = Renderer2D.for(gl);
          renderer.beginScene();
          for (let i = 0; i < n; i++) renderer.drawTexture(regions[i & 7], x[i], HEIGHT - y[i], 4, 4);
          renderer.endScene();
        }
      }
      const app = boot(new Quads());
      return { step: () => app.step(DT) };
    },
  },
  W3: {
    Sprite(w) {
      const { app, scene, sprite } = bootScene(w);
      const { x, y, moved, camera } = w;
      const sprites = [];
      for (let g = 0; g < 50; g++) {
        const group = scene.root.addChild(new SceneNode({ x: w.gx[g], y: HEIGHT - w.gy[g] }));
        for (let s = g * 10; s < g * 10 + 10; s++) {
          const sub = group.addChild(new SceneNode({ x: w.sx[s], y: -w.sy[s] }));
          for (let i = s * 100; i < s * 100 + 100; i++) sprites.push(sprite(i, sub, -y[i]));
        }
      }
      scene.onUpdate = () => {
        for (let k = 0; k < moved.length; k++) {
          sprites[moved[k]].x = x[moved[k]];
          sprites[moved[k]].y = -y[moved[k]];
        }
        scene.camera.x = WIDTH / 2 + camera[0];
        scene.camera.y = HEIGHT / 2 - camera[1];
      };
      return { step: () => app.step(DT) };
    },
  },
  W4: {
    actions(w) {
      const { app, scene, sprite } = bootScene(w, false);
      const sprites = Array.from(w.x, (_, i) => sprite(i, scene.root));
      sprites.forEach((s, i) =>
        s.runAction(ease(moveTo(w.seconds[i], { x: w.toX[i], y: HEIGHT - w.toY[i] }), 'quadInOut')),
      );
      return { step: () => app.step(DT), x: (i) => sprites[i].x };
    },
  },
  W5: {
    Sprite(w) {
      const { app, scene, sprite } = bootScene(w);
      for (let i = 0; i < w.n; i++) {
        const onBegan = () => {
          w.down(i);
          return true;
        };
        sprite(i, scene.root).addListener(
          new TouchOneByOneListener({ hitTest: true, swallow: true, onBegan, onEnded: () => w.up(i) }),
        );
      }
      app.step(DT);
      return { step: () => w.click(app.window.canvas) };
    },
  },
  W6: {
    pairs: boxes(false),
    'began and ended contacts': boxes(true),
  },
  W8: { Sprite: movers(subclassesOf(Sprite)) },
  W9: {
    Sprite(w) {
      const { app, scene, sprite } = bootScene(w);
      const { z, replaced, reordered } = w;
      const create = (i) => {
        const s = sprite(i, scene.root);
        s.zOrder = z[i];
        return s;
      };
      const sprites = Array.from(z, (_, i) => create(i));
      scene.onUpdate = () => {
        for (const i of replaced) {
          sprites[i].removeFromParent();
          sprites[i] = create(i);
        }
        for (const i of reordered) sprites[i].zOrder = z[i];
      };
      return { step: () => app.step(DT) };
    },
  },
  W10: {
    Sprite(w) {
      const { app, scene, sprite } = bootScene(w);
      const { n, x, y, rot, parents } = w;
      const sprites = [];
      for (let i = 0; i < n; i++)
        sprites.push(parents[i] < 0 ? sprite(i, scene.root) : sprite(i, sprites[parents[i]], -y[i]));
      scene.onUpdate = () => {
        for (let i = 0; i < n; i++) {
          const s = sprites[i];
          s.rotation = -rot[i];
          if (parents[i] >= 0) continue;
          s.x = x[i];
          s.y = HEIGHT - y[i];
        }
      };
      return { step: () => app.step(DT) };
    },
  },
  W11: {
    Sprite(w) {
      const { app, scene, sprite } = bootScene(w);
      for (let i = 0; i < w.n; i++) sprite(i, scene.root);
      scene.onUpdate = () => {
        scene.camera.x = WIDTH / 2 + w.camera[0];
        scene.camera.y = HEIGHT / 2 - w.camera[1];
      };
      return { step: () => app.step(DT) };
    },
  },
  W12: {
    Label(w) {
      const { app, scene } = bootScene(w);
      const { n, texts } = w;
      const font = new BitmapFont(parseBitmapFont(w.font), [new Texture(w.page)]);
      const labels = texts.map((text, i) =>
        scene.root.addChild(new Label(text, { font, x: w.x[i], y: HEIGHT - w.y[i], anchorX: 0, anchorY: 1 })),
      );
      scene.onUpdate = () => {
        for (let i = 0; i < n; i++) labels[i].text = texts[i];
      };
      return { step: () => app.step(DT) };
    },
  },
  W13: {
    Sprite(w) {
      const { app, scene } = bootScene(w);
      const { n, scale, opacity, frame } = w;
      const regions = regionsOf(w);
      const sprites = Array.from(w.x, (x, i) =>
        scene.root.addChild(new Sprite(regions[frame[i]], { x, y: HEIGHT - w.y[i] })),
      );
      scene.onUpdate = () => {
        for (let i = 0; i < n; i++) {
          const s = sprites[i];
          s.scaleX = s.scaleY = scale[i];
          s.opacity = opacity[i];
        }
        for (let i = w.first; i < n; i += 6) sprites[i].texture = regions[frame[i]];
      };
      return { step: () => app.step(DT) };
    },
  },
  W14: { zOrder: walkers(false), ySort: walkers(true) },
  W15: {
    'Sprite and ShapeNode'(w) {
      const { app, scene, sprite } = bootScene(w);
      const { n, x, y, size, offset } = w;
      const units = Array.from(x, (_, i) => sprite(i, scene.root));
      units.forEach((unit, i) =>
        unit.addChild(new ShapeNode().addRect(offset, -offset, size, size, { fill: w.shapeColor(i) })),
      );
      scene.onUpdate = () => {
        for (let i = 0; i < n; i++) {
          units[i].x = x[i];
          units[i].y = HEIGHT - y[i];
        }
      };
      return { step: () => app.step(DT) };
    },
  },
  W16: {
    'source outside the scene': turners((root, group) => root.addChild(textureOf(group))),
    'source hidden in the scene': turners((root, group) => {
      root.addChild(group).visible = false;
      root.addChild(textureOf(group));
    }),
    'no texture, for comparison': turners((root, group) => root.addChild(group)),
  },
  W17: {
    actions(w) {
      const { app, scene, sprite } = bootScene(w);
      const sprites = Array.from(w.x, (_, i) => sprite(i, scene.root));
      sprites.forEach((s, i) => {
        const way = (x, y, scale, opacity) => [
          ease(moveTo(w.seconds[i], { x, y: HEIGHT - y }), 'quadInOut'),
          scaleTo(w.seconds[i], scale),
          fadeTo(w.seconds[i], opacity),
        ];
        const steps = [...way(w.toX[i], w.toY[i], w.toScale, w.toOpacity), ...way(w.x[i], w.y[i], 1, 1)];
        s.runAction(repeatForever(sequence(...steps)));
      });
      return {
        step: () => app.step(DT),
        read: (i) => [sprites[i].x, HEIGHT - sprites[i].y, sprites[i].scaleX, sprites[i].opacity],
      };
    },
  },
  W20: {
    findPath(w) {
      const cost = (column, row) => (w.walls[row * w.size + column] ? Infinity : 1);
      const grid = new PathGrid({ columns: w.size, rows: w.size, diagonals: false, cost });
      return searchingInTurn(
        w,
        ({ from, to }) => findPath(grid, from, to),
        ({ cells }) => cells,
      );
    },
  },
  W23: glowing,
  W23colors: glowing,
  W18: {
    ShapeNode(w) {
      const { app, scene } = bootScene(w);
      w.x.forEach((x, i) =>
        scene.root.addChild(
          new ShapeNode({ x, y: HEIGHT - w.y[i] }).addRect(0, 0, w.size, w.size, { fill: COLORS[i & 7] }),
        ),
      );
      scene.onUpdate = () => {
        scene.camera.x = WIDTH / 2 + w.camera[0];
        scene.camera.y = HEIGHT / 2 - w.camera[1];
      };
      return { step: () => app.step(DT) };
    },
  },
  W19: {
    moveAndSlide(w) {
      const { app, scene, sprite } = bootScene(w, false);
      const top = w.cells.length * w.tile;
      const [WALKERS, GROUND] = [2, 1];
      addTileColliders(scene.root.addChild(mapOf([tileLayer(w.cells)])).tileLayer('ground'), { group: GROUND });
      const shape = boxShape(w.bodyWidth, w.bodyHeight);
      const sprites = Array.from(w.y, (y, i) => sprite(i, scene.root, top - y));
      const bodies = sprites.map((s) => addCollider(s, { shape, group: WALKERS, mask: GROUND }));
      const [speed, rise, isGrounded] = [w.speed.slice(), new Float64Array(w.n), new Uint8Array(w.n)];
      scene.onUpdate = () => {
        for (let i = 0; i < w.n; i++) {
          if (isGrounded[i]) rise[i] = w.wantsJump(i) ? w.jumpSpeed : 0;
          rise[i] -= w.gravity * DT;
          const { onFloor, onWall } = moveAndSlide(bodies[i], speed[i] * DT, rise[i] * DT, { gripFloors: true });
          isGrounded[i] = Number(onFloor);
          if (onWall) speed[i] = -speed[i];
        }
      };
      return { step: () => app.step(DT), read: (i) => [sprites[i].x, top - sprites[i].y] };
    },
  },
  W24: {
    PointLight(w) {
      const { app, scene, sprite } = bootScene(w);
      const { n, x, y, radius, intensity } = w.lights;
      for (let i = 0; i < w.n; i++) sprite(i, scene.root);
      scene.root.addComponent(new AmbientLight({ intensity: w.ambient }));
      const lamps = Array.from(x, () => scene.root.addChild(new SceneNode()));
      for (const lamp of lamps) lamp.addComponent(new PointLight({ radius, intensity }));
      scene.onUpdate = () => {
        for (let i = 0; i < n; i++) {
          lamps[i].x = x[i];
          lamps[i].y = HEIGHT - y[i];
        }
      };
      return { step: () => app.step(DT), brightness: addingUp(w, (d, r) => (1 - (d / r) ** 2) ** 2) };
    },
  },
};
