import { CanvasWindow } from 'hazel-web';
import { Dialogs } from './dialogs.js';

// The canvas leaves room for the controls under it.
document.querySelector('canvas')?.style.setProperty('--canvas-height', 'max(240px, 100dvh - 341px)');
export const app = new Dialogs(new CanvasWindow('#game', { designSize: { width: 800, height: 600 } }));
app.run();
