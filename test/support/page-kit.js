// Runs in the page, where it makes the engine and a few helpers global for the tests' evaluate calls.
import * as hz from 'hazel-web';
import { layerWith, Spy } from './spy.js';

/** An app on a canvas, with one Spy. Also sets the globals `app` and `spy`. */
function start(options, target = 'canvas') {
  window.app = new hz.Application(new hz.CanvasWindow(target, options));
  window.spy = app.pushLayer(new Spy());
  return app;
}

/** Draws a frame in which `draw(renderer, gl)` runs within a scene. */
function drawOnce(draw, camera) {
  renderOnce((gl) => {
    const renderer = hz.Renderer2D.for(gl);
    renderer.beginScene(camera);
    draw(renderer, gl);
    renderer.endScene();
  });
}

function renderOnce(onRender) {
  const layer = app.pushLayer(layerWith({ onRender }));
  try {
    app.step(0);
  } finally {
    app.popLayer(layer);
  }
}

/** RGBA bytes of the frame just drawn, bottom row first. */
function pixels(x = 0, y = 0, width = app.window.canvas.width, height = app.window.canvas.height) {
  const { gl } = app.window;
  const bytes = new Uint8Array(width * height * 4);
  gl.bindFramebuffer(gl.FRAMEBUFFER, null);
  gl.readPixels(x, y, width, height, gl.RGBA, gl.UNSIGNED_BYTE, bytes);
  const error = gl.getError();
  if (error) throw new Error(`GL error 0x${error.toString(16)}`);
  return bytes;
}

const pixel = (x, y) => [...pixels(x, y, 1, 1).subarray(0, 3)];
const hex = (x, y) =>
  pixel(x, y)
    .map((byte) => byte.toString(16).padStart(2, '0'))
    .join('');

/** A texture from rows of 0xrrggbb, written top row first as they look. */
function textureOf(rows, options) {
  const bytes = rows
    .toReversed()
    .flatMap((row) => row.flatMap((color) => [color >> 16, (color >> 8) & 255, color & 255, 255]));
  return new hz.Texture({ width: rows[0].length, height: rows.length, pixels: new Uint8Array(bytes) }, options);
}

async function frames(count) {
  for (let frame = 0; frame < count; frame++) await new Promise((resolve) => requestAnimationFrame(resolve));
}

/** Loses the context, runs `whileLost`, and restores it. */
async function loseAndRestore({ gl, canvas }, whileLost) {
  const next = (type) =>
    new Promise((resolve) => canvas.addEventListener(type, () => setTimeout(resolve), { once: true }));
  const extension = gl.getExtension('WEBGL_lose_context');
  extension.loseContext();
  await next('webglcontextlost');
  whileLost?.();
  extension.restoreContext();
  await next('webglcontextrestored');
  gl.getError();
}

function messageOf(call) {
  try {
    call();
    return 'nothing was thrown';
  } catch (error) {
    return error.message;
  }
}

Object.assign(window, {
  hz,
  Spy,
  layerWith,
  start,
  drawOnce,
  renderOnce,
  pixels,
  pixel,
  hex,
  textureOf,
  frames,
  loseAndRestore,
  messageOf,
});
