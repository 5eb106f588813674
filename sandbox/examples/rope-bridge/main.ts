import { CanvasWindow } from 'hazel-web';
import { RopeBridge } from './rope-bridge.js';

// This is the only file that needs a browser. The tests give RopeBridge a HeadlessWindow instead.
export const app = new RopeBridge(new CanvasWindow('#game'));
app.run();
