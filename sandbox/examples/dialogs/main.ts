import { CanvasWindow } from 'hazel-web';
import { Dialogs } from './dialogs.js';

export const app = new Dialogs(new CanvasWindow('#game', { designSize: { width: 800, height: 600 } }));
app.run();
