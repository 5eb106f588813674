import { CanvasWindow } from 'hazel-web';
import { designSize, Emberdeep } from './emberdeep.js';

// This is the only file that needs a browser. The tests give Emberdeep a HeadlessWindow instead.
export const app = new Emberdeep(new CanvasWindow('#game', { designSize }));
app.run();
