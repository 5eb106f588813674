import { Application, CanvasWindow, enableAccessibility, enableGamepads } from 'hazel-web';
import { palette } from '../../kit/palette.js';
import { Conversation } from './conversation.js';

// With no design size, the text keeps its size on a phone and wraps instead. Frames run only while something moves.
export const app = new Application(new CanvasWindow('#game'), { onDemand: true });
app.clearColor = palette.night;
enableGamepads(app.window);
enableAccessibility(app);
app.pushLayer(new Conversation());
app.run();
