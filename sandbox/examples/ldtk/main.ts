import { Application, CanvasWindow, enableGamepads, LoadingLayer, ldtkAsset } from 'hazel-web';
import { Vault } from './vault.js';

export const app = new Application(new CanvasWindow('#game', { designSize: { width: 768, height: 576 } }));
enableGamepads(app.window);
app.clearColor = 0x171425;
const manifest = { project: ldtkAsset('vault.ldtk', { filter: 'nearest' }) };
const base = 'sandbox/examples/ldtk/assets/';
app.pushLayer(new LoadingLayer(manifest, ({ project }) => app.pushLayer(new Vault(project)), { base }));
app.run();
