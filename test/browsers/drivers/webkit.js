// WebKitGTK speaks only classic WebDriver, of which this uses a dozen calls.
import { spawn } from 'node:child_process';
import { serve } from '../../support/server.mjs';
import { startDesktop, until } from './programs.js';

const KEYS = {
  Backspace: '\uE003',
  Tab: '\uE004',
  Enter: '\uE006',
  Shift: '\uE008',
  Control: '\uE009',
  Escape: '\uE00C',
  ArrowLeft: '\uE012',
  ArrowUp: '\uE013',
  ArrowRight: '\uE014',
  ArrowDown: '\uE015',
};

async function request(method, url, body) {
  const response = await fetch(url, { method, body: body && JSON.stringify(body) });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`${method} ${url}: ${value.error}: ${value.message}`);
  return value;
}

/** The driver cannot pick a port for itself, so it gets one that was free a moment ago. */
async function startDriver() {
  const env = await startDesktop();
  const { url, close } = await serve(() => undefined);
  close();
  spawn('WebKitWebDriver', ['--host=127.0.0.1', `--port=${new URL(url).port}`], { env, stdio: 'inherit' });
  await until(() => request('GET', `${url}/status`).catch(() => false), 'WebKitWebDriver to start');
  return url;
}

export async function launchWebKit() {
  const driver = await startDriver();
  // With no options, the driver starts its own MiniBrowser with --automation. That has no telemetry and no updater.
  const { sessionId, capabilities } = await request('POST', `${driver}/session`, { capabilities: {} });
  const call = (method, path, body) => request(method, `${driver}/session/${sessionId}${path}`, body);
  const act = (type, action) => call('POST', '/actions', { actions: [{ type, id: type, actions: [action] }] });
  const run = (expression) => call('POST', '/execute/sync', { script: `return ${expression}`, args: [] });
  /** The driver takes the wheel's position, and sends the difference from the last. */
  let wheelTotal = 0;
  return {
    version: `WebKitGTK/${capabilities.browserVersion}`,
    close: () => call('DELETE', ''),
    goto: (url) => call('POST', '/url', { url }),
    run,
    screenshot: async () => Buffer.from(await call('GET', '/screenshot'), 'base64'),
    async resize(width, height) {
      const frame = await run('[outerWidth - innerWidth, outerHeight - innerHeight]');
      await call('POST', '/window/rect', { width: width + frame[0], height: height + frame[1] });
    },
    keyDown: (key) => act('key', { type: 'keyDown', value: KEYS[key] ?? key }),
    keyUp: (key) => act('key', { type: 'keyUp', value: KEYS[key] ?? key }),
    mouseMove: (x, y) => act('pointer', { type: 'pointerMove', x, y }),
    mouseDown: () => act('pointer', { type: 'pointerDown', button: 0 }),
    mouseUp: () => act('pointer', { type: 'pointerUp', button: 0 }),
    wheel: (x, y, deltaY) => act('wheel', { type: 'scroll', x, y, deltaX: 0, deltaY: (wheelTotal += deltaY) }),
  };
}
