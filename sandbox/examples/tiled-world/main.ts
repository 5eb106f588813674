import { Application, CanvasWindow, enableGamepads, LoadingLayer } from 'hazel-web';
import { Island, manifest } from './island.js';

export const app = new Application(new CanvasWindow('#game', { designSize: { width: 800, height: 600 } }));
enableGamepads(app.window);
app.clearColor = 0x48a8d8;
const base = 'sandbox/examples/tiled-world/assets/';
app.pushLayer(new LoadingLayer(manifest, (assets) => app.pushLayer(new Island(assets)), { base }));
app.run();
