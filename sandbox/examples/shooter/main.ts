import { CanvasWindow } from 'hazel-web';
import { Shooter } from './shooter.js';

// This is the only file that needs a browser. The tests give Shooter a HeadlessWindow instead.
export const app = new Shooter(new CanvasWindow('#game'));
app.run();
