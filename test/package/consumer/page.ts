import { CanvasWindow } from 'hazel-web';
import { Sandbox } from './paddle.js';

new Sandbox(new CanvasWindow('#game')).run();
