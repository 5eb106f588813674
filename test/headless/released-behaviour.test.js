// Behaviour of the first release that a later feature could change. Each expected value is what that release gives.
import * as hz from 'hazel-web';
import { Driver } from 'hazel-web/testing';
import { test } from 'uvu';
import * as assert from 'uvu/assert';

function start(App = hz.Application) {
  const app = new App(new hz.HeadlessWindow({ width: 640, height: 480 }));
  const scene = new hz.SceneLayer();
  app.pushLayer(scene);
  return { app, root: scene.root, driver: new Driver(app) };
}

const dataUrlOf = (text) => `data:,${encodeURIComponent(text)}`;

test('a press that the application has handled may still be passed on, and reaches no layer', () => {
  class Muted extends hz.Application {
    onEvent(event) {
      event.handled = true;
      super.onEvent(event);
    }
  }
  const { app, driver } = start(Muted);
  const heard = [];
  app.pushLayer(Object.assign(new hz.Layer(), { onEvent: (event) => heard.push(event.type) }));
  driver.press('KeyA');
  assert.equal(heard, []);
});

test('in rows with no gaps, a touching corner ties with the box ahead, and in a Grid it does not', () => {
  const buttons = (names) => [...names].map((name) => new hz.Button(name, { width: 60 }));
  const movesIn = (layout) => {
    const { app, root, driver } = start();
    Object.assign(root.addChild(layout), { x: 300, y: 200 });
    driver.advance(0.1);
    return ['ArrowRight', 'ArrowDown', 'ArrowLeft', 'ArrowUp'].map((key) => {
      hz.focusNode(hz.findByRole(app, 'button', 'e'));
      driver.press(key);
      return hz.focusedNode(app).text;
    });
  };
  const rows = ['abc', 'def', 'ghi'].map((names) => new hz.Row(buttons(names), { gap: 0 }));
  assert.equal(movesIn(new hz.Column(rows, { gap: 0 })), ['c', 'g', 'a', 'a']);
  assert.equal(movesIn(new hz.Grid(buttons('abcdefghi'), { columns: 3, gap: 0 })), ['f', 'h', 'd', 'b']);
});

test('a tap just after the back button has closed a dialog reaches the scene', () => {
  const { app, root, driver } = start();
  let clicks = 0;
  const button = root.addChild(new hz.Button('a', { x: 40, y: 40, onClick: () => clicks++ }));
  void new hz.Dialog({ title: 'Paused', dismissible: true }).open(app);
  driver.advance(1);
  app.window.send(new hz.TouchBeganEvent(5, 40, 40));
  app.window.send(new hz.BackPressedEvent());
  driver.advance(0.05);
  driver.tap(button);
  assert.is(clicks, 1);
});

test('measureText gives only the size and the lines, unless it is given a line limit', () => {
  assert.equal(hz.measureText('ab', { fontSize: 16 }), { width: 16, height: 20, lines: ['ab'] });
});

test('options named like the line limit set the members of a subclass of Caption', () => {
  class Log extends hz.Caption {
    set maxLines(count) {
      this.name = `limit ${count}`;
    }
    set ellipsis(isOn) {
      this.tag = +isOn;
    }
  }
  const log = new Log('a\nb\nc', { maxLines: 1, ellipsis: true });
  assert.equal([log.name, log.tag, log.height], ['limit 1', 1, 75]);
});

test('a subclass of Label finds no line limit in a member that it has yet to assign', () => {
  const label = new (class extends hz.Label {})('a');
  assert.equal([label.maxLines, label.ellipsis], [undefined, undefined]);
});

test('a theme is only its own properties', () => {
  const node = new hz.SceneNode();
  const usual = hz.themeOf(node);
  hz.setTheme(node, Object.create({ pixelSize: 3 }));
  assert.equal(hz.themeOf(node), usual);
});

test('keys of a distance field on a font’s common line never make it a refused file', () => {
  const fieldOf = (keys) =>
    hz.parseBitmapFont(
      `common lineHeight=8 ${keys}\npage id=0 file="a.png"\nchar id=65 x=0 y=0 width=4 height=4 xoffset=0 yoffset=0 xadvance=5\n`,
    ).distanceField;
  // `bitmapFontAsset` refuses a font whose field has a type.
  assert.equal(
    ['distanceRange=-1', 'distanceRange=none', 'distanceRange=4 fieldType=msdf', 'distanceRange=4 fieldType=x'].map(
      fieldOf,
    ),
    [undefined, undefined, { range: 4 }, { range: 4 }],
  );
});

test('a texture with a method named read is an image, and no asset', async () => {
  class Sheet extends hz.Texture {
    read() {}
  }
  const image = new Sheet({ width: 2, height: 2, pixels: new Uint8Array(16) });
  const file = JSON.stringify({ frames: { a: { frame: { x: 0, y: 0, w: 1, h: 1 } } }, meta: { image: 'a.png' } });
  const { app, driver } = start();
  const loading = hz.loaderOf(app).load({ atlas: hz.atlasAsset(dataUrlOf(file), { image }) });
  await driver.settle();
  assert.is((await loading).atlas.textures[0], image);
});

test.run();
