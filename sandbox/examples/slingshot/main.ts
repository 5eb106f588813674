import { CanvasWindow } from 'hazel-web';
import { Slingshot } from './slingshot.js';

// This is the only file that needs a browser. The tests give Slingshot a HeadlessWindow instead.
export const app = new Slingshot(new CanvasWindow('#game'));
app.run();
