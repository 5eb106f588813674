import { type Application, audioOf, LoadingLayer, pauseApp } from 'hazel-web';
import { byId } from '../dom.js';

const pauseButton = byId('pause-demos');
const showPaused = (isPaused: boolean): void => void (pauseButton.ariaPressed = String(isPaused));
showPaused(matchMedia('(prefers-reduced-motion: reduce)').matches);
pauseButton.addEventListener('click', () => showPaused(pauseButton.ariaPressed !== 'true'));

/** Stops an app's frames and sound, and returns a function that puts both back as they were. */
function suspend(app: Application): () => void {
  const { master } = audioOf(app);
  const [wasOnDemand, wasSilent] = [app.onDemand, master.paused];
  const endPause = pauseApp(app);
  app.onDemand = true; // A paused app is otherwise still drawn on every frame.
  master.paused = true;
  return () => {
    app.onDemand = wasOnDemand;
    master.paused = wasSilent;
    endPause();
  };
}

/**
 * Runs an app only while its canvas is on the screen. While the page's demos are paused, it runs only when the visitor
 * uses it, which is when focus is inside its section. Returns a function that closes the app.
 */
export function autoplay(app: Application, canvas: HTMLElement): () => void {
  const section = canvas.closest('.live') as HTMLElement;
  let isOnScreen = false;
  let hasPicture = false;
  let resume: (() => void) | undefined;

  const update = (): void => {
    const isWanted = pauseButton.ariaPressed !== 'true' || section.matches(':focus-within') || !hasPicture;
    if (!(isOnScreen && isWanted)) return void (resume ??= suspend(app));
    resume?.();
    resume = undefined;
  };
  const observer = new IntersectionObserver((entries) => {
    isOnScreen = entries[entries.length - 1].isIntersecting;
    update();
  });
  // A paused demo should show its first screen, and not its loading bar.
  const loadWatcher = app.addSystem({
    onUpdate() {
      hasPicture = !(app.layers.at(0) instanceof LoadingLayer);
      if (hasPicture) app.removeSystem(loadWatcher);
      update();
    },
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
