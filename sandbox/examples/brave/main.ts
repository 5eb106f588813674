import { CanvasWindow } from 'hazel-web';
import { Brave } from './brave.js';

// This is the only file that needs a browser. The tests give Brave a HeadlessWindow instead.
export const app = new Brave(new CanvasWindow('#game'));
app.run();
