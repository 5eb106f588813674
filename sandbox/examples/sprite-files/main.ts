import { Application, CanvasWindow, LoadingLayer } from 'hazel-web';
import { palette } from '../../kit/palette.js';
import { manifest, Yard } from './yard.js';

export const app = new Application(new CanvasWindow('#game', { designSize: { width: 800, height: 600 } }));
app.clearColor = palette.night;
const base = 'sandbox/examples/sprite-files/assets/';
app.pushLayer(new LoadingLayer(manifest, (assets) => app.pushLayer(new Yard(assets)), { base }));
app.run();
