import { CanvasWindow } from 'hazel-web';
import { Platformer } from './platformer.js';

// This is the only file that needs a browser. The tests give Platformer a HeadlessWindow instead.
export const app = new Platformer(new CanvasWindow('#game'));
app.run();
