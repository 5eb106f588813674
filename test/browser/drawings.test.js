import * as assert from 'uvu/assert';
import { extendingSamples } from '../docs/extending-samples.js';
import { browserSuite } from '../support/browser.js';
import { inScene } from '../support/scene-page.js';

const test = browserSuite();

test('1,000 moving units, each a sprite, a shape and a label, share one draw call', async (open) => {
  const { counts, seen } = await inScene(open, () => {
    const texture = textureOf([[0xff0000]]);
    const units = Array.from({ length: 1000 }, (_, n) => {
      const unit = root.addChild(
        new hz.Sprite(texture, { x: (n % 40) * 10 + 5, y: Math.floor(n / 40) * 10 + 5, width: 10, height: 10 }),
      );
      unit.addChild(new hz.ShapeNode()).addRect(0, 0, 4, 4, { fill: 0x00ff00 });
      unit.addChild(new hz.Label(n > 0 ? '.' : '', { fontSize: 4 }));
      return unit;
    });
    frame();
    for (const unit of units) unit.y += 20;
    return { counts: frame(), seen: see([1, 21], [5, 25], [5, 5]) };
  });
  assert.is(counts.draws, 1);
  assert.is(seen, 'ff0000 00ff00 000000');
});

test('shapes, labels and meshes out of view are culled by what they draw, and come back with the camera', async (open) => {
  const { quads, seen } = await inScene(open, () => {
    for (let n = 1; n <= 300; n++) {
      root.addChild(new hz.ShapeNode()).addCircle(n * 1000 + 50, 50, 20, { fill: 0x00ff00 });
      root.addChild(new hz.Label('A', { x: n * 1000, y: 200 }));
      root.addChild(new hz.Mesh({ positions: [0, 0, 40, 0, 0, 40] }, { x: n * 1000 + 100, y: 100 }));
    }
    const far = frame().quads;
    scene.camera.x = 7100;
    return { quads: [far, frame().quads], seen: see([150, 50], [205, 105]) };
  });
  assert.equal(quads, [0, 3]);
  assert.is(seen, '00ff00 ffffff');
});

test('drawGlyphs gives the pixels of a drawTexture for each image, also a trimmed or rotated one', async (open) => {
  const seen = await inScene(open, () => {
    const sheet = textureOf([
      [0xff0000, 0x00ff00],
      [0x0000ff, 0xffffff],
    ]);
    const area = { x: 0, y: 0, width: 1, height: 2 };
    const kinds = [{}, { rotated: true }, { trim: { x: 1, y: 0, width: 3, height: 2 } }, {}];
    const textures = [sheet, ...kinds.map((kind) => new hz.TextureRegion(sheet, area, kind)), textureOf([[0xffff00]])];
    const images = textures.map((texture, at) => ({
      texture,
      centerX: 3,
      centerY: at,
      width: 15,
      height: 10,
      isColored: at % 3 === 0,
    }));
    const run = { images, pens: [0, 25, 50, 75, 100, 125], x: 30, y: 40, scale: 2, tint: 0xff80ff, opacity: 0.7 };
    const pictureOf = (build) => {
      const node = root.addChild(new hz.SceneNode());
      new hz.Drawing(node, build);
      const bytes = picture();
      node.removeFromParent();
      return bytes;
    };
    const inOneCall = (count) => pictureOf((to) => to.drawGlyphs({ ...run, count }));
    const oneByOne = (count) =>
      pictureOf((to) => {
        for (const [at, { texture, isColored }] of images.slice(0, count).entries())
          to.drawTexture(texture, 36 + 25 * at, 40 + 2 * at, 30, 20, isColored ? 0xffffff : 0xff80ff, 0.7);
      });
    const differences = [0, 3, 6].map((count) => worstDifference(inOneCall(count), oneByOne(count)));
    return { differences, drawn: worstDifference(inOneCall(5), inOneCall(6)) };
  });
  assert.equal(seen.differences, [0, 0, 0]);
  assert.ok(seen.drawn > 100);
});

test('drawGlyphs names a count that its lists cannot fill, and an image that has no texture', async (open) => {
  const messages = await inScene(open, () => {
    const image = { texture: textureOf([[0xff0000]]), centerX: 0, centerY: 0, width: 9, height: 9, isColored: false };
    const run = { count: 1, images: [image], pens: [0], x: 0, y: 0, scale: 1, tint: 0xffffff, opacity: 1 };
    const mistakes = [{ count: 2 }, { count: 0.5 }, { pens: undefined }, { images: [{ ...image, texture: 'a.png' }] }];
    return mistakes.map((mistake) => {
      new hz.Drawing(root.addChild(new hz.SceneNode()), (graphics) => graphics.drawGlyphs({ ...run, ...mistake }));
      return frameError();
    });
  });
  assert.match(messages[0], 'drawGlyphs: count is 2, with 1 images and 1 pens');
  assert.match(messages[1], 'count is 0.5');
  assert.match(messages[2], 'no pens');
  assert.match(messages[3], /drawGlyphs: .*"a.png"/);
});

test('a drawing gives the pixels that the same calls give in onDraw, through seeded random changes', async (open) => {
  const differences = await inScene(open, () => {
    const random = new hz.Random(5);
    const sheet = textureOf(
      Array.from({ length: 8 }, (_, y) => Array.from({ length: 8 }, (_, x) => hz.rgb(x / 7, y / 7, 0.5))),
    );
    const area = { x: 1, y: 2, width: 4, height: 5 };
    const whole = [sheet, new hz.TextureRegion(sheet, area), new hz.TextureRegion(sheet, area, { rotated: true })];
    const trimmed = new hz.TextureRegion(sheet, area, { rotated: true, trim: { x: 2, y: 1, width: 9, height: 6 } });
    const figure = () => {
      const [x, y, width, height] = [-60, -60, 10, 10].map((low) => random.range(low, 60));
      const [color, opacity, rotation] = [random.integer(0, 0xffffff), random.range(0.3, 1), random.pick([0, 1, 40])];
      const [texture, tile] = [random.pick([...whole, trimmed]), random.pick(whole)];
      const points = [0, 2, 4].map((turn) => ({ x: x + width * hz.cos(turn), y: y + height * hz.sin(turn) }));
      return random.pick([
        (to) => to.drawQuad(x, y, width, height, color, opacity, rotation),
        (to) => to.drawTexture(texture, x, y, -width, height, color, opacity, rotation),
        (to) => to.drawTiled(tile, x, y, width, height, { tileWidth: 17, tileHeight: 23, offsetX: 5, rotation }),
        (to) => to.drawRing(x, y, width, 4, color, opacity),
        (to) => to.drawRect(x, y, width, height, color, { cornerRadius: 4, rotation, opacity }),
        (to) => to.drawLine(x, y, width, height, 3, color, opacity, 'round'),
        (to) => hz.drawPolygon(to, points, color, opacity),
      ]);
    };
    const [retained, immediate] = [0, 1].map(() => root.addChild(new hz.SceneNode({ x: 200, y: 150 })));
    const items = [];
    const add = () => {
      const item = {
        figures: [figure()],
        nodes: [retained.addChild(new hz.SceneNode()), immediate.addChild(new hz.DrawNode())],
      };
      item.nodes[1].onDraw = (to) => item.figures.forEach((draw) => draw(to));
      item.drawing = new hz.Drawing(item.nodes[0], item.nodes[1].onDraw);
      items.push(item);
    };
    const setBoth = (item, values) => item.nodes.forEach((node) => Object.assign(node, values));
    const changes = [
      (item) => (
        (item.figures = Array.from({ length: random.pick([0, 1, 2, 3, 9, 90]) }, figure)), item.drawing.invalidate()
      ),
      (item) =>
        setBoth(item, { x: random.pick([-90, 30, 900]), rotation: random.range(0, 6), flipX: random.chance(0.5) }),
      (item, scale = random.range(0.5, 2)) => setBoth(item, { scaleX: scale, scaleY: scale }),
      (item) =>
        setBoth(item, { visible: random.chance(0.7), tint: 0xffc080, opacity: 0.8, zOrder: random.integer(-2, 2) }),
      (item) => (items.splice(items.indexOf(item), 1)[0].nodes.forEach((node) => node.removeFromParent()), add()),
      () => Object.assign(scene.camera, { x: random.pick([200, 230, 1000]), zoom: random.pick([1, 1, 1.5]) }),
    ];
    for (let n = 0; n < 6; n++) add();
    return Array.from({ length: 40 }, () => {
      for (let n = 0; n < 3; n++) random.pick(changes)(random.pick(items));
      // The retained nodes stay shown, so that only what has changed is brought up to date.
      [retained.y, immediate.y] = [150, 9000];
      const first = picture();
      [retained.y, immediate.y] = [9000, 150];
      const second = picture();
      return first.filter((byte, index) => Math.abs(byte - second[index]) > 3).length;
    });
  });
  assert.ok(Math.max(...differences) <= 12, String(differences));
});

test('a drawing is built again only when it is invalidated, resized, or what it read has changed', async (open) => {
  const builds = await inScene(open, () => {
    const built = [];
    const readers = { plain: () => 0, scale: (to) => to.pixelsPerUnit, rect: (to) => to.visibleRect };
    const drawings = Object.entries(readers).map(
      ([name, read]) => new hz.Drawing(root.addChild(new hz.SceneNode()), (to) => built.push(name) && read(to)),
    );
    const after = (change) => (
      change(),
      frame(),
      built
        .splice(0)
        .sort((a, b) => a.localeCompare(b))
        .join(' ')
    );
    return [
      () => {},
      () => (root.opacity = 0.5),
      () => (scene.camera.x += 1),
      () => (scene.camera.zoom = 2),
      () => drawings[0].invalidate(),
      () => (root.children[1].width = 5),
      () => {},
    ].map(after);
  });
  assert.equal(builds, ['plain rect scale', '', 'rect', 'rect scale', 'plain', 'scale', '']);
});

test('a drawing that throws keeps what it drew until then, and the rest of the scene is drawn', async (open) => {
  const { message, seen } = await inScene(open, () => {
    new hz.Drawing(root.addChild(new hz.SceneNode()), (to) => {
      to.drawQuad(20, 20, 10, 10, 0xff0000);
      to.drawTriangles({ positions: [0, 0, 1, 1] });
    });
    root.addChild(square(0x00ff00, 10, { x: 50, y: 20 }));
    return { message: messageOf(() => app.step(0)), seen: `${hex(20, 20)} ${hex(50, 20)}` };
  });
  assert.match(message, 'drawTriangles: 2 vertices make no whole triangles');
  assert.is(seen, 'ff0000 00ff00');
});

test("an onDraw of a user's own on a shape runs on every frame, unculled, and can call the built-in one", async (open) => {
  const { calls, seen } = await inScene(open, () => {
    let count = 0;
    const shape = root.addChild(new hz.ShapeNode({ x: 50, y: 50 })).addCircle(0, 0, 10, { fill: 0xff0000 });
    const look = () => see([50, 50], [80, 50]);
    const before = look();
    shape.onDraw = (renderer) => {
      count++;
      hz.ShapeNode.prototype.onDraw.call(shape, renderer);
      renderer.drawQuad(30, 0, 10, 10, 0x0000ff);
    };
    const during = look();
    shape.x = 9000;
    look();
    look();
    shape.x = 50;
    delete shape.onDraw;
    return { seen: [before, during, look()], calls: count };
  });
  assert.equal(seen, ['ff0000 000000', 'ff0000 0000ff', 'ff0000 000000']);
  assert.is(calls, 3);
});

test('a mesh shows a rotated, trimmed region as a sprite does', async (open) => {
  const difference = await inScene(open, () => {
    const sheet = textureOf(
      Array.from({ length: 6 }, (_, y) => Array.from({ length: 6 }, (_, x) => hz.rgb(x / 5, y / 5, 1))),
      { filter: 'nearest' },
    );
    const texture = new hz.TextureRegion(
      sheet,
      { x: 1, y: 2, width: 2, height: 3 },
      { rotated: true, trim: { x: 1, y: 2, width: 5, height: 5 } },
    );
    const sprite = root.addChild(new hz.Sprite(texture, { anchorX: 0, anchorY: 0, width: 100, height: 100 }));
    const expected = picture();
    sprite.removeFromParent();
    const uvs = [0, 0, 1, 0, 0, 1, 1, 1];
    root.addChild(new hz.Mesh({ positions: uvs.map((each) => 100 * each), uvs, indices: [0, 1, 2, 1, 3, 2], texture }));
    return hex(30, 50) === '000000' ? 'nothing was drawn' : worstDifference(expected, picture());
  });
  assert.is(difference, 0);
});

test("a mesh blends its vertices' colours, follows changes made in place, and survives a context loss", async (open) => {
  const seen = await inScene(open, async () => {
    const positions = [0, 0, 255, 0, 0, 50, 255, 50];
    const mesh = root.addChild(
      new hz.Mesh({ positions, indices: [0, 1, 2, 1, 3, 2], colors: [0, 0xff0000, 0, 0xff0000] }, { x: 0.5 }),
    );
    const first = see([64, 25], [192, 25]);
    mesh.triangles.opacities.fill(0.5);
    mesh.update();
    await loseAndRestore(app.window);
    return [first, see([64, 25], [192, 25])];
  });
  assert.equal(seen, ['400000 c00000', '200000 600000']);
});

const FLAT =
  'uniform vec3 u_color; uniform float u_blue; out vec4 color; void main() { color = vec4(u_color + vec3(0, 0, u_blue), 1); }';

test('30 shaders with one source share one program, and each keeps its own values', async (open) => {
  const { programs, seen } = await inScene(
    open,
    (fragment) => {
      for (let n = 0; n < 30; n++) {
        const uniforms = { u_color: [n / 255, 0, 0], ...(n === 1 && { u_blue: 1 }) };
        root.addChild(new hz.Sprite(textureOf([[0]]), { x: n * 10 + 5, y: 5, width: 10, height: 10 })).shader =
          new hz.SpriteShader({ fragment, uniforms });
      }
      return { programs: frame().programs, seen: see([5, 5], [15, 5], [25, 5], [295, 5]) };
    },
    FLAT,
  );
  assert.is(programs, 1);
  assert.is(seen, '000000 0100ff 020000 1d0000');
});

test("sprites with one shader share a draw call, and a node's own values override the shared ones", async (open) => {
  const { draws, seen } = await inScene(
    open,
    (fragment) => {
      const shader = new hz.SpriteShader({ fragment, uniforms: { u_color: [1, 0, 0] } });
      const texture = textureOf([[0]]);
      for (let n = 0; n < 20; n++)
        root.addChild(new hz.Sprite(texture, { x: n * 10 + 5, y: 5, width: 10, height: 10, shader }));
      root.addChild(new hz.Mesh({ positions: [0, 20, 50, 20, 0, 70] }, { shader: shader.with({ u_blue: 1 }) }));
      frame();
      shader.uniforms.u_color = [0, 1, 0];
      return { draws: frame().draws, seen: see([195, 5], [5, 25]) };
    },
    FLAT,
  );
  assert.is(draws, 2);
  assert.is(seen, '00ff00 00ffff');
});

test('every kind of node masks wherever it draws, and hits agree', async (open) => {
  const results = await inScene(open, () => {
    const white = textureOf([[0xffffff]]);
    const box = { width: 40, height: 40 };
    const within = (parent, child) => (parent.addChild(child), parent);
    const masks = {
      particles: () =>
        new hz.ParticleEmitter({ burst: 1, speed: 0, startSize: 40, endSize: 40, lifespan: 9, texture: white }),
      mesh: () => new hz.Mesh({ positions: [-20, -20, 20, -20, 0, 20] }),
      renderTexture: () =>
        new hz.RenderTextureNode(within(new hz.SceneNode({ width: 200, height: 200 }), square(0xffffff, 40))),
      clip: () => within(new hz.ClipNode(box), square(0xffffff, 200)),
      invertedClip: () => within(new hz.ClipNode({ inverted: true, x: 60, ...box }), square(0xffffff, 200)),
      raw: () =>
        Object.assign(new hz.DrawNode(box), {
          onRender(gl, viewProjection) {
            const vertex =
              'uniform mat4 u_m; void main() { gl_Position = u_m * vec4(vec2(gl_VertexID & 1, gl_VertexID >> 1) * 40.0 - 20.0, 0, 1); }';
            new hz.Shader({ vertex, fragment: 'out vec4 c; void main() { c = vec4(1); }' }).bind(gl, {
              u_m: viewProjection,
            });
            gl.drawArrays(gl.TRIANGLE_STRIP, 0, 4);
          },
        }),
    };
    return Object.entries(masks).map(([name, createMask]) => {
      root.removeAllChildren();
      const content = root
        .addChild(new hz.ClipNode({ x: 100, y: 100, mask: createMask() }))
        .addChild(square(0x00ff00, 200));
      app.step(0.01);
      return `${name}: ${see([100, 100], [160, 100])} ${[100, 160].map((x) => content.hitTest({ x, y: 100 }))}`;
    });
  });
  // A render texture's pixels are on the GPU, so its whole rectangle takes hits.
  const expected = (name) => `${name}: 00ff00 000000 true,${name === 'renderTexture'}`;
  assert.equal(results, ['particles', 'mesh', 'renderTexture', 'clip', 'invertedClip', 'raw'].map(expected));
});

test('a sprite in a mask counts where its shader draws', async (open) => {
  const seen = await inScene(open, () => {
    const fragment = 'in vec2 v_corner; out vec4 color; void main() { color = vec4(step(0.5, v_corner.x)); }';
    const mask = new hz.Sprite(textureOf([[0xffffff]]), {
      width: 100,
      height: 100,
      shader: new hz.SpriteShader({ fragment }),
    });
    root.addChild(new hz.ClipNode({ x: 100, y: 100, mask })).addChild(square(0x00ff00, 200));
    return see([80, 100], [120, 100], [170, 100]);
  });
  assert.is(seen, '000000 00ff00 000000');
});

test('a raw layer above a masked clip finds the stencil at 0', async (open) => {
  const seen = await inScene(open, () => {
    root
      .addChild(new hz.ClipNode({ mask: new hz.ShapeNode().addCircle(100, 100, 50) }))
      .addChild(square(0xff0000, 900));
    drawOnce((renderer, gl) => {
      gl.enable(gl.STENCIL_TEST);
      gl.stencilFunc(gl.EQUAL, 0, 0xff);
      renderer.drawQuad(200, 150, 400, 300, 0x0000ff);
    });
    return [hex(100, 100), hex(300, 200)];
  });
  assert.equal(seen, ['0000ff', '0000ff']);
});

test('a followed sprite is steady to the pixel within the stated limit', async (open) => {
  const pictures = await inScene(open, () => {
    const hero = root.addChild(square(0xffffff, 8, { x: 250_000, y: 0 }));
    scene.camera.zoom = 4;
    scene.camera.follow(hero);
    return Array.from({ length: 20 }, () => {
      hero.x += 0.37;
      return see([183, 150], [184, 150], [215, 150], [216, 150]);
    });
  });
  assert.equal([...new Set(pictures)], ['000000 ffffff ffffff 000000']);
});

test("the manual's own kind of node and widget draw, in one call with a sprite", async (open) => {
  const scripts = ['A kind of node', 'A widget'].map((heading) => extendingSamples.get(heading).script);
  const { draws, seen } = await inScene(
    open,
    (sources) => {
      const script = document.createElement('script');
      script.textContent = `with (hz) { ${sources.join('\n')} }`;
      document.head.append(script);
      root.addChild(square(0xff0000, 10, { x: 5, y: 5 }));
      const rating = hz.findByRole(app, 'slider');
      rating.stars = 3;
      root.children[0].y = 20;
      const { draws: count } = frame();
      const { x, y } = rating.localToView({ x: 0, y: 0 });
      return {
        draws: count,
        seen: [see([90, 20], [110, 20]), Number.parseInt(see([x, y]), 16) === hz.themeOf(rating).accent],
      };
    },
    scripts,
  );
  // The second call draws the focus ring.
  assert.equal([draws, seen], [2, ['bae67e 283040', true]]);
});

test('a still drawing that begins to use an offset or the visible rectangle follows them at once', async (open) => {
  const seen = await inScene(open, () => {
    let placeOf = () => 0;
    const node = root.addChild(new hz.SceneNode({ x: 100, y: 50 }));
    const drawing = new hz.Drawing(node, (to) => to.drawQuad(placeOf(to), 0, 20 / to.pixelsPerUnit, 20, 0x00ff00));
    root.addChild(new hz.Label('Updated last', { x: 300, y: 200 }));
    const after = (place, x) => ((placeOf = place), drawing.invalidate(), see([x, 50]));
    return [
      after(() => 0, 100),
      after((to) => ((to.offsetX = 100), 0), 200),
      after(() => 0, 100),
      after((to) => to.visibleRect.x, 5),
      ((scene.camera.x += 70), see([5, 50])),
    ];
  });
  assert.equal(seen, Array(5).fill('00ff00'));
});

test('a hidden drawing that is invalidated is built only when it shows again', async (open) => {
  const counts = await inScene(open, () => {
    let builds = 0;
    const node = root.addChild(new hz.SceneNode());
    const drawing = new hz.Drawing(node, (to) => (builds += to.pixelsPerUnit > 0));
    const steps = [() => {}, () => (root.visible = false), () => drawing.invalidate(), () => (root.visible = true)];
    return steps.map((step) => (step(), frame(), builds));
  });
  assert.equal(counts, [1, 1, 1, 2]);
});

test("a scene's hooks start from the default GL state, whatever the layer below has left", async (open) => {
  const seen = await inScene(open, () => {
    const { gl } = app.window;
    const states = [];
    const read = () =>
      states.push([gl.DEPTH_FUNC, gl.CULL_FACE_MODE, gl.PACK_ALIGNMENT].map((name) => gl.getParameter(name)));
    const below = Object.assign(new hz.Layer(), {
      onRender: () => (gl.depthFunc(gl.NEVER), gl.cullFace(gl.FRONT), gl.pixelStorei(gl.PACK_ALIGNMENT, 1)),
    });
    const starts = [
      (each) => (each.root.addChild(new hz.DrawNode()).onDraw = read),
      (each) => (each.root.addChild(new hz.DrawNode()).onRender = read),
      (each) => each.addSystem({ onRender: read }),
      (each) => (each.onRender = read),
    ];
    app.pushLayer(below);
    for (const start of starts) {
      const each = app.pushLayer(new hz.SceneLayer());
      start(each);
      frame();
      app.popLayer(each);
    }
    return { states, defaults: [gl.LESS, gl.BACK, 4] };
  });
  assert.equal(seen.states, Array(4).fill(seen.defaults));
});

test('a uniform of the wrong shape is named, with what it takes', async (open) => {
  const messages = await inScene(open, () => {
    const heard = [];
    const fragment = 'uniform vec3 u_color; out vec4 color; void main() { color = vec4(u_color, 1.0); }';
    const shader = new hz.SpriteShader({ name: 'fill', fragment });
    root.addChild(new hz.Sprite(textureOf([[0]]), { x: 50, y: 50, shader }));
    for (const value of [0xff0000, [1, 0], [1, 0, 0]]) {
      shader.uniforms.u_color = value;
      heard.push(frameError());
    }
    return heard;
  });
  const rule = 'Shader "fill": the uniform "u_color" takes an array of 3 numbers, but got';
  assert.equal(messages, [`${rule} 16711680. Give a colour as its channels, each from 0 to 1.`, `${rule} 2.`, 'none']);
});

test('text or a missing texture in a drawing is refused with the remedy', async (open) => {
  const messages = await inScene(open, () => {
    const builds = [(to) => hz.drawText(to, 'Hi', 0, 0), (to) => to.drawTexture(undefined, 0, 0)];
    const errorOf = (build) => (new hz.Drawing(root.addChild(new hz.SceneNode()), build).invalidate(), frameError());
    return builds.map(errorOf).join('|');
  });
  assert.match(messages, /drawText: .*Add a Label.*\|drawTexture: expected a Texture/);
});

test('a shape whose bounds were reset shows nothing once it is cleared', async (open) => {
  const seen = await inScene(open, () => {
    const shape = root.addChild(new hz.ShapeNode()).addCircle(50, 50, 20);
    hz.setLocalBounds(shape, undefined);
    return [see([50, 50]), (shape.clear(), see([50, 50]))];
  });
  assert.equal(seen, ['ffffff', '000000']);
});

test.run();
