import { games } from './catalog.js';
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
    canvas.replaceWith(Object.assign(document.createElement('p'), { role: 'alert', textContent: String(error) }));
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

byId('copy-install').onclick = async () => {
  const [button, commands] = [byId('copy-install'), byId('install')];
  try {
    await navigator.clipboard.writeText(commands.textContent ?? '');
    button.textContent = 'Copied';
  } catch {
    // Only HTTPS and localhost have a clipboard, and a browser may refuse it.
    getSelection()?.selectAllChildren(commands);
    button.textContent = 'Selected';
  }
  setTimeout(() => (button.textContent = 'Copy'), 2000);
};
