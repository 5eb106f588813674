import {
  CameraController,
  Framebuffer,
  KeyPressedEvent,
  MouseScrolledEvent,
  OrthographicCamera,
  Shader,
  ShaderLibrary,
  sliceTexture,
  Texture,
  TextureRegion,
  TouchBeganEvent,
  TouchMovedEvent,
  VertexBuffer,
  WindowLostFocusEvent,
  WindowResizeEvent,
} from 'hazel-web';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { near } from '../support/near.js';
import { appWith, layerWith } from '../support/spy.js';

function controlled() {
  const layer = layerWith({ onEvent: (event) => controller.onEvent(event), onUpdate: (dt) => controller.onUpdate(dt) });
  const app = appWith(layer);
  const controller = new CameraController(new OrthographicCamera(app.window), layer);
  return { app, camera: controller.camera };
}

test('an untouched camera shows view coordinates, through a resize too', () => {
  const { app, camera } = controlled();
  app.window.send(new WindowResizeEvent(333, 222));
  assert.equal(camera.viewToWorld({ x: 12.5, y: 7 }), { x: 12.5, y: 7 });
  Object.assign(camera, { x: 0, y: 0, zoom: 2, rotation: Math.PI / 2 });
  near(camera.worldToView({ x: 0, y: 10 }), { x: 166.5 + 20, y: 111 });
  near(camera.visibleRect, { x: -55.5, width: 111, height: 166.5 });
  assert.throws(() => (camera.zoom = 0), /camera.zoom must be/);
});

test('dragging, pinching and the wheel keep the world under the pointer', () => {
  const { app, camera } = controlled();
  app.window.send(new TouchBeganEvent(0, 100, 100), new TouchMovedEvent(0, 150, 120));
  near(camera.viewToWorld({ x: 150, y: 120 }), { x: 100, y: 100 });
  app.window.send(new TouchBeganEvent(1, 250, 120), new TouchMovedEvent(1, 350, 120));
  near([camera.zoom, camera.viewToWorld({ x: 150, y: 120 })], [2, { x: 100, y: 100 }]);
  app.window.send(new WindowLostFocusEvent(), new MouseScrolledEvent(0, 100, 150, 120));
  assert.ok(camera.zoom < 2);
  near(camera.viewToWorld({ x: 150, y: 120 }), { x: 100, y: 100 });
});

test('keys pan', () => {
  const { app, camera } = controlled();
  app.window.send(new KeyPressedEvent('KeyD'), new KeyPressedEvent('ArrowDown'));
  app.step(0.1);
  near(camera, { x: 450, y: 250 });
});

test('GPU descriptions are made and checked with no context', () => {
  const texture = new Texture({ width: 9, height: 4, paint: () => assert.unreachable() });
  assert.is(sliceTexture(texture, 3, 2).length, 6);
  assert.throws(() => new TextureRegion(texture, { x: 8, y: 0, width: 2, height: 2 }), /outside the 9x4 texture/);
  assert.throws(() => new Texture({ width: 2, height: 2, pixels: new Uint8Array(3) }), /needs 16 bytes/);
  assert.throws(() => new Texture('hero.png'), /expected an image/);
  assert.throws(() => new Shader({ name: 'sky', source: '#type vertex\n' }), /"sky": found 0 "#type fragment"/);
  assert.throws(() => new Shader({ source: '\n#type geometry' }), /line 2/);
  assert.throws(() => new VertexBuffer([1, 2, 3], { a_position: 'vec2' }), /not a whole number of 8-byte/);
  assert.throws(() => new Framebuffer({ width: 0, height: 1 }), /width must be/);

  const library = new ShaderLibrary();
  const sky = library.add(new Shader({ name: 'sky', vertex: '', fragment: '' }));
  assert.is(library.get('sky'), sky);
  assert.throws(() => library.get('sea'), /no shader "sea". It has: sky/);
  assert.throws(() => library.add(sky), /already/);
});

test('a zoom limit never moves the zoom against the wheel, nor by a leap', () => {
  const after = (zoom, deltaY) => {
    const { app, camera } = controlled();
    camera.zoom = zoom;
    app.window.send(new MouseScrolledEvent(0, deltaY, 400, 300));
    return camera.zoom;
  };
  near([after(100, -100), after(100, 100)], [100, 100 * Math.exp(-0.2)]);
  near([after(0.01, 100), after(0.01, -100)], [0.01, 0.01 * Math.exp(0.2)]);
  assert.is(after(9.9, -100), 10);
});

test('a pinch that starts with both fingers on one spot does not leap to a limit', () => {
  const { app, camera } = controlled();
  app.window.send(new TouchBeganEvent(0, 50, 50), new TouchBeganEvent(1, 50, 50));
  app.window.send(new TouchMovedEvent(1, 51, 50));
  assert.is(camera.zoom, 1);
});

test.run();
