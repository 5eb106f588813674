import { Application, CanvasWindow } from 'hazel-web';
import { element } from '../../kit/element.js';
import { palette } from '../../kit/palette.js';
import { byId } from '../dom.js';
import { autoplay } from './autoplay.js';
import { type Report, Runner } from './runner.js';

const MAX_LINES = 6;
/** The events that begin or end a press. */
const LISTED = /(Pressed|Released|Began|Ended|Cancelled)$/;

const report: Report = (layer, { type }) => {
  if (!LISTED.test(type) || type === 'HoverEnded') return;
  const log = byId('input-log');
  const className = type.endsWith('Cancelled') ? 'cancelled' : '';
  log.append(element('li', { className }, element('span', {}, layer), ` ${type}Event`));
  if (log.children.length > MAX_LINES) log.firstElementChild?.remove();
};

export function startInputDemo(canvas: HTMLCanvasElement): void {
  const app = new Application(new CanvasWindow(canvas, { embedded: true, designSize: { width: 560, height: 350 } }));
  app.clearColor = palette.night;
  // The game leaves touches unhandled, so that a swipe scrolls the page. A held finger would then open a menu.
  canvas.oncontextmenu = (event) => event.preventDefault();
  app.pushLayer(new Runner(report));
  autoplay(app, canvas);
}
