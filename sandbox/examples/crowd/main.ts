import { Application, CanvasWindow } from 'hazel-web';
import { palette } from '../../kit/palette.js';
import { Park } from './park.js';

export const app = new Application(new CanvasWindow('#game', { designSize: { width: 800, height: 600 } }));
app.clearColor = palette.night;
app.pushLayer(new Park());
app.run();
