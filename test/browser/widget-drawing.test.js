import * as assert from 'uvu/assert';
import { browserSuite } from '../support/browser.js';

const test = browserSuite();

/**
 * Runs in the page. Two apps get the same widgets and the same random changes. In the second, every widget is drawn
 * on each frame through an overridden `onDraw`. Returns the first step at which their pixels differ.
 */
function compareWithImmediate({ seed, steps }) {
  const SIZE = { width: 320, height: 300 };
  const keep = (Kind) => Kind;
  const override = (Kind) =>
    class extends Kind {
      onDraw(renderer) {
        super.onDraw(renderer);
      }
    };

  function build(wrap) {
    const canvas = Object.assign(document.createElement('canvas'), SIZE);
    canvas.style.cssText = `width:${SIZE.width}px;height:${SIZE.height}px`;
    const app = new hz.Application(new hz.CanvasWindow(document.body.appendChild(canvas)));
    const scene = app.pushLayer(new hz.SceneLayer());
    const flags = { primary: false, pressed: false, focused: false, disabled: false };
    // A subclass may override any getter that the drawing reads.
    class Moody extends wrap(hz.Button) {
      get primary() {
        return flags.primary;
      }
      get isPressed() {
        return flags.pressed;
      }
    }
    class Lit extends wrap(hz.TextField) {
      get isFocused() {
        return flags.focused || super.isFocused;
      }
    }
    const make = (name, ...parameters) => new (wrap(hz[name]))(...parameters);
    const rows = [
      make('Button', 'A'),
      make('Toggle', 'B'),
      make('Slider', 'C'),
      make('ProgressBar', 'D'),
      new Lit('E'),
      new Moody('F'),
    ];
    const column = new hz.Column(rows, { gap: 4 });
    const list = new hz.ScrollView(column, { height: 220, width: 170 });
    const panel = scene.root.addChild(make('Panel', [list], { x: 105, y: 150, padding: 8 }));
    const controls = [
      make('ScreenButton', 'Screen:jump', 'G', { x: 260, y: 230 }),
      make('ScreenStick', 'Screen:move', { x: 260, y: 80, width: 100, height: 100 }),
    ];
    for (const control of controls) scene.root.addChild(control);
    // The scroll bars are drawn by a part of the scroll view.
    const bars = list.children.at(-1);
    const { onDraw } = bars;
    if (wrap === override) bars.onDraw = (renderer) => onDraw.call(bars, renderer);
    hz.setSemantics(scene.root, {
      get disabled() {
        return flags.disabled;
      },
    });
    const cover = new hz.Layer({ pausesBelow: true });
    const widgets = [...rows, ...controls, panel, list, column];
    return { app, scene, flags, rows, column, list, widgets, cover, random: new hz.Random(seed) };
  }

  function change(world) {
    const { app, scene, flags, rows, column, list, widgets, cover, random } = world;
    const [button, toggle, slider, bar, field] = rows;
    const roll = (limit = 1) => random.next() * limit;
    const pick = (items) => items[Math.floor(roll(items.length))];
    const widget = pick(widgets);
    const center = widget.localToView({ x: roll(20), y: 0 });
    const send = (Kind, ...parameters) => app.window.send(new Kind(...parameters));
    const key = (code) => send(world[code] ? hz.KeyReleasedEvent : hz.KeyPressedEvent, code);
    const changes = {
      primary: () => (button.primary = !button.primary),
      checked: () => (toggle.checked = !toggle.checked),
      value: () => (pick([slider, bar]).value = roll()),
      text: () => (pick([button, slider, field]).text = pick(['', 'Hello'])),
      enabled: () => (widget.enabled = roll() < 0.8),
      flag() {
        const name = pick(Object.keys(flags));
        flags[name] = roll() < (name === 'disabled' ? 0.25 : 0.5);
      },
      theme: () =>
        hz.setTheme(pick([scene.root, widget]), {
          accent: pick([0xff0000, 0x00ff00]),
          surface: pick([0x202020, 0x000060]),
          mutedText: pick([0xffffff, 0xff00ff]),
          cornerRadius: roll(20),
        }),
      size: () => (pick(rows)[pick(['width', 'height'])] = 30 + roll(60)),
      anchor: () => (pick(rows).anchorX = roll()),
      visible: () => (pick(rows).visible = roll() < 0.7),
      move() {
        const row = pick(rows);
        row[pick(['detach', 'removeFromParent'])]();
        column.addChild(row);
      },
      scroll: () => (list.scrollY = roll(80)),
      camera: () => (scene.camera.y = 150 + roll(40)),
      hover: () => send(hz.MouseMovedEvent, center.x, center.y),
      touch() {
        const Kind = world.isDown ? pick([hz.TouchMovedEvent, hz.TouchEndedEvent]) : hz.TouchBeganEvent;
        world.isDown = Kind !== hz.TouchEndedEvent;
        send(Kind, 0, center.x, center.y);
      },
      tap() {
        for (const Kind of [hz.TouchBeganEvent, hz.TouchEndedEvent]) send(Kind, 1, center.x, center.y);
      },
      focus: () => hz.focusNode(pick(rows)) || hz.clearFocus(app),
      space() {
        key('Space');
        world.Space = !world.Space;
      },
      pause: () => (cover.isAttached ? app.popOverlay(cover) : roll() < 0.3 && app.pushOverlay(cover)),
    };
    const name = pick([...Object.keys(changes), 'touch', 'touch', 'hover', 'flag']);
    changes[name]();
    app.step(0.05);
    window.app = app;
    return { name, bytes: pixels() };
  }

  const worlds = [keep, override].map(build);
  let [previous, changedFrames, failure] = [undefined, 0, undefined];
  const differ = (first, second) => {
    for (let at = 0; at < first.length; at++) if (Math.abs(first[at] - second[at]) > 3) return true;
    return false;
  };
  for (let step = 0; step < steps && !failure; step++) {
    const [retained, immediate] = worlds.map(change);
    if (differ(retained.bytes, immediate.bytes)) failure = `seed ${seed}, step ${step}, after ${retained.name}`;
    if (previous && differ(previous, retained.bytes)) changedFrames++;
    previous = retained.bytes;
  }
  for (const { app } of worlds) app.close();
  return { failure, changedFrames };
}

test('retained widgets show the same pixels as widgets drawn on every frame, whatever changes', async (open) => {
  const page = await open();
  for (let seed = 1; seed <= 2; seed++) {
    const { failure, changedFrames } = await page.evaluate(compareWithImmediate, { seed, steps: 150 });
    assert.is(failure, undefined);
    assert.ok(changedFrames > 30, `only ${changedFrames} frames changed`);
  }
});

test('a panel of widgets shares one draw call with its labels', async (open) => {
  const page = await open();
  const drawCalls = await page.evaluate(() => {
    const rows = [new hz.Button('A'), new hz.Toggle('B'), new hz.Slider('C'), new hz.ProgressBar('D')];
    const skin = new hz.NineSlice(textureOf(Array(3).fill([1, 2, 3])), 1);
    start()
      .pushLayer(new hz.SceneLayer())
      .root.addChild(hz.pin(new hz.Panel(rows, { skin })));
    for (let frame = 0; frame < 3; frame++) app.step(0.02);
    const renderer = hz.Renderer2D.for(app.window.gl);
    renderer.resetStats();
    app.step(0.02);
    return renderer.stats.drawCalls;
  });
  assert.is(drawCalls, 1);
});

test('a custom widget is drawn again only for a change, and its own watched value is one', async (open) => {
  const page = await open();
  const counts = await page.evaluate(() => {
    let [builds, level] = [0, 0];
    class Lamp extends hz.Widget {
      onDraw(graphics) {
        builds++;
        graphics.drawQuad(0, 0, 50, 50, 0xffffff);
      }
    }
    const lamp = new Lamp({ semantics: () => ({ role: 'button' }), tracksHover: true }, { width: 50, height: 50 });
    const state = hz.widgetStateOf(lamp);
    state.retainOnDraw(Lamp.prototype.onDraw, () => level);
    const { root } = start().pushLayer(new hz.SceneLayer());
    root.addChild(lamp);
    const changes = [
      () => lamp.layOut(),
      () => {},
      () => Object.assign(lamp, { x: 100, y: 100, opacity: 0.5 }),
      () => state.invalidate(),
      () => level++,
      () => hz.setTheme(root, {}),
      () => hz.focusNode(lamp),
      () => app.window.send(new hz.MouseMovedEvent(100, 100)),
      () => hz.setSemantics(root, { disabled: true }),
    ];
    return changes.map((change) => {
      builds = 0;
      change();
      for (let frame = 0; frame < 3; frame++) app.step(0.02);
      return builds;
    });
  });
  assert.equal(counts, [1, 0, 0, 1, 1, 1, 1, 1, 1]);
});

test('a skin whose subclass overrides draw still gets the renderer on every frame', async (open) => {
  const page = await open();
  const seen = await page.evaluate(() => {
    const calls = [];
    class Skin extends hz.NineSlice {
      draw(renderer) {
        calls.push(renderer instanceof hz.Renderer2D);
      }
    }
    const skin = new Skin(textureOf(Array(3).fill([1, 2, 3])), 1);
    start().pushLayer(new hz.SceneLayer()).root.addChild(new hz.Panel([], { skin }));
    for (let frame = 0; frame < 3; frame++) app.step(0.02);
    return calls;
  });
  assert.equal(seen, [true, true, true]);
});

test("an error from a getter that a widget's drawing reads is reported, and the rest is drawn", async (open) => {
  const page = await open();
  const result = await page.evaluate(() => {
    const { root } = start().pushLayer(new hz.SceneLayer());
    const button = root.addChild(new hz.Button('', { x: 200, y: 150 }));
    root.addChild(new hz.ColorNode(0xff0000, { x: 10, y: 10, width: 20, height: 20 }));
    app.step(0);
    const get = () => {
      throw new Error('Oops');
    };
    Object.defineProperty(button, 'isPressed', { get, configurable: true });
    app.onError = () => {};
    const during = [messageOf(() => app.step(0)), hex(10, 10)];
    delete button.isPressed;
    app.step(0);
    return [...during, hex(200, 150)];
  });
  assert.equal(result, ['Oops', 'ff0000', '303c55']);
});

test("an onDraw that is put on a widget's prototype gets the renderer on every frame", async (open) => {
  const page = await open();
  const seen = await page.evaluate(() => {
    const calls = [];
    hz.Button.prototype.onDraw = (renderer) => calls.push(renderer instanceof hz.Renderer2D);
    start().pushLayer(new hz.SceneLayer()).root.addChild(new hz.Button('Go'));
    for (let frame = 0; frame < 2; frame++) app.step(0.02);
    return calls;
  });
  assert.equal(seen, [true, true]);
});

test('a widget outside any scene is drawn to a framebuffer in its present theme', async (open) => {
  const page = await open();
  const colors = await page.evaluate(() => {
    start();
    const bar = new hz.ProgressBar('Load', { value: 1 });
    const holder = new hz.SceneNode({ width: 8, height: 8 });
    holder.addChild(bar);
    const target = new hz.Framebuffer({ width: 8, height: 8 });
    return [0xff0000, 0x00ff00].map((accent) => {
      hz.setTheme(holder, { accent });
      renderOnce((gl) => hz.drawToFramebuffer(gl, holder, target));
      drawOnce((renderer) => renderer.drawTexture(target.texture, 4, 4));
      return hex(4, 4);
    });
  });
  assert.equal(colors, ['ff0000', '00ff00']);
});

test('the focus ring is drawn in each view that shows the node, and stays within its viewport', async (open) => {
  const page = await open();
  const colors = await page.evaluate(() => {
    const scene = start().pushLayer(new hz.SceneLayer());
    const button = scene.root.addChild(new hz.Button('', { x: 100, y: 150, width: 60, height: 40 }));
    const { camera } = scene.addView({ viewport: { x: 200, y: 0, width: 200, height: 300 } });
    Object.assign(camera, { x: 190, y: 150 });
    hz.focusNode(button);
    app.step(0);
    const shown = [hex(100, 173), hex(220, 173), hex(190, 173)];
    scene.views[0].exclude = [button];
    app.step(0);
    return [...shown, hex(100, 173)];
  });
  assert.equal(colors, ['8fd3ff', '8fd3ff', '000000', '000000']);
});

test('many changes to a large layout show in a paused scene, and in a framebuffer from outside any scene', async (open) => {
  const page = await open();
  const colors = await page.evaluate(() => {
    const fill = (column) => {
      for (let index = 0; index < 50; index++)
        column.addChild(new hz.ColorNode(0x100000 + index, { width: 40, height: 4 }));
      return column;
    };
    const scene = start().pushLayer(new hz.SceneLayer());
    const column = scene.root.addChild(new hz.Column([], { x: 100, y: 150, gap: 0 }));
    app.pushLayer(new hz.Layer({ pausesBelow: true }));
    const loose = new hz.SceneNode();
    fill(loose.addChild(new hz.Column([], { gap: 0 })));
    const target = new hz.Framebuffer({ width: 40, height: 200 });
    renderOnce((gl) => hz.drawToFramebuffer(gl, loose, target, new hz.Rect(-20, -100, 40, 200)));
    scene.root.addChild(new hz.Sprite(target.texture, { x: 300, y: 150 }));
    fill(column);
    app.step(0);
    return [100, 300].flatMap((x) => [hex(x, 248), hex(x, 52)]);
  });
  assert.equal(colors, ['100000', '100031', '100000', '100031']);
});

test.run();
