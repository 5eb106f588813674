import { type Application, audioOf, pauseApp } from 'hazel-web';
import { byId } from '../dom.js';

const pauseButton = byId('pause-demos');
const showPaused = (isPaused: boolean): void => void (pauseButton.ariaPressed = String(isPaused));
showPaused(matchMedia('(prefers-reduced-motion: reduce)').matches);
pauseButton.addEventListener('click', () => showPaused(pauseButton.ariaPressed !== 'true'));

/**
 * Runs an app only while its canvas is on the screen. While the page's demos are paused, it runs only when the visitor
 * uses it, which is when focus is inside its section. Returns a function that closes the app.
 */
export function autoplay(app: Application, canvas: HTMLElement): () => void {
  const section = canvas.closest('.live') as HTMLElement;
  const { onDemand } = app;
  let isOnScreen = false;
  let resume: (() => void) | undefined;

  const update = (): void => {
    const shouldRun = isOnScreen && (pauseButton.ariaPressed !== 'true' || section.matches(':focus-within'));
    resume?.();
    resume = shouldRun ? undefined : pauseApp(app);
    // A paused app is still drawn on every frame, unless it is on demand.
    app.onDemand = onDemand || !shouldRun;
    audioOf(app).master.paused = !shouldRun;
  };
  const observer = new IntersectionObserver((entries) => {
    isOnScreen = entries[entries.length - 1].isIntersecting;
    update();
  });
  const listeners = new AbortController();
  const { signal } = listeners;
  observer.observe(canvas);
  pauseButton.addEventListener('click', update, { signal });
  for (const type of ['focusin', 'focusout']) section.addEventListener(type, update, { signal });
  update();
  app.run();

  return () => {
    observer.disconnect();
    listeners.abort();
    app.close();
  };
}
