import { CanvasWindow } from 'hazel-web';
import { designSize, Emberdeep } from '../../examples/adventure/emberdeep.js';
import { autoplay } from './autoplay.js';

export function startGameDemo(canvas: HTMLCanvasElement): void {
  autoplay(new Emberdeep(new CanvasWindow(canvas, { designSize, embedded: true })), canvas);
}
