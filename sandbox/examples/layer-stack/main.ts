import { CanvasWindow } from 'hazel-web';
import { StackViewer } from './stack-viewer.js';

// The canvas leaves room for the controls under it.
document.querySelector('canvas')?.style.setProperty('--canvas-height', 'max(240px, 100dvh - 386px)');
export const app = new StackViewer(new CanvasWindow('#game', { designSize: { width: 800, height: 600 } }));
app.run();
