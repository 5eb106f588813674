import { CanvasWindow } from 'hazel-web';
import { StackViewer } from './stack-viewer.js';

export const app = new StackViewer(new CanvasWindow('#game', { designSize: { width: 800, height: 600 } }));
app.run();
