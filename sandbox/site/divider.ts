import { byId } from './dom.js';

/** How far an arrow key moves the divider, in percent of the page's width. */
const KEY_STEPS: Record<string, number | undefined> = { ArrowLeft: 5, ArrowRight: -5 };

/** Lets a drag or the arrow keys share the page's width between the example and its source. */
export function setUpDivider(): void {
  const divider = byId('divider');
  const resize = (percent: number): void => {
    const width = Math.min(Math.max(percent, Number(divider.ariaValueMin)), Number(divider.ariaValueMax));
    byId('source').style.setProperty('--source-width', `${width}%`);
    divider.ariaValueNow = width.toFixed(0);
  };
  divider.onpointerdown = (event) => {
    event.preventDefault(); // The divider does not take focus, so the arrows stay with the game.
    divider.setPointerCapture(event.pointerId);
  };
  divider.onpointermove = ({ pointerId, clientX }) => {
    if (divider.hasPointerCapture(pointerId)) resize(100 - (100 * clientX) / innerWidth);
  };
  divider.onkeydown = (event) => {
    const step = KEY_STEPS[event.key];
    if (!step) return;
    event.preventDefault(); // The game does not get a key whose default is prevented.
    resize((100 * byId('source').offsetWidth) / innerWidth + step);
  };
}
