import { CanvasWindow, enableAccessibility, enableGamepads } from 'hazel-web';
import { Game } from './game.js';

const game = new Game(new CanvasWindow('#game'), { hasTouch: navigator.maxTouchPoints > 0 });
enableGamepads(game.window);
enableAccessibility(game);
game.run();
