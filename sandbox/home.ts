import { games } from './catalog.js';
import { element } from './kit/element.js';
import { copyOnClick } from './site/copy-on-click.js';
import { byId } from './site/dom.js';
import { cardsOf } from './site/example-links.js';

/** Each demo by the id of its canvas. */
const DEMOS: Record<string, () => Promise<(canvas: HTMLCanvasElement) => void>> = {
  'game-canvas': async () => (await import('./site/home/game-demo.js')).startGameDemo,
  'input-canvas': async () => (await import('./site/home/input-demo.js')).startInputDemo,
  'record-canvas': async () => (await import('./site/home/replay-demo.js')).startReplayDemo,
  'speed-canvas': async () => (await import('./site/home/speed-demo.js')).startSpeedDemo,
};

/** Downloads a demo when its canvas first comes near the screen. */
async function start(canvas: HTMLCanvasElement): Promise<void> {
  const startDemo = await DEMOS[canvas.id]();
  try {
    startDemo(canvas);
  } catch (error) {
    // A browser without WebGL2 gets here. The engine's message says so.
    canvas.replaceWith(element('p', { role: 'alert' }, String(error)));
  }
}

const observer = new IntersectionObserver(
  (entries) => {
    for (const { target } of entries.filter(({ isIntersecting }) => isIntersecting)) {
      observer.unobserve(target);
      void start(target as HTMLCanvasElement);
    }
  },
  { rootMargin: '100px' },
);
for (const id of Object.keys(DEMOS)) observer.observe(byId(id));

byId('games').append(cardsOf(games));
copyOnClick(byId('copy-install'), byId('install'));
