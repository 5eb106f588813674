import { CanvasWindow } from 'hazel-web';
import { Yard } from './yard.js';

new Yard(new CanvasWindow('#game')).run();
