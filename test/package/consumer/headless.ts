import { Application, HeadlessWindow, KeyPressedEvent, Layer } from 'hazel-web';
import { Paddle } from './paddle.js';

const app = new Application(new HeadlessWindow());
const paddle = app.pushLayer(new Paddle());
app.window.send(new KeyPressedEvent('ArrowRight'));
app.step(0.5);
app.pushOverlay(new Layer({ modal: true }));
console.log(paddle.x, paddle.input.isDown('ArrowRight'));
