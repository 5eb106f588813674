// A test may make thousands of drivers and close none. A text observer for each would keep every app alive, and would be
// called for every layout. So one observer stands for them all.
import type { Application } from '../../core/application.js';
import { type TextObserver, textObservers } from '../../text/text-observers.js';

const observers = /* @__PURE__ */ new WeakMap<Application, TextObserver>();
/** The app that a driver used last. Text that is in no app yet can only be this one's. */
let latest: WeakRef<Application> | undefined;
let openCount = 0;

const observerOf = (app = latest?.deref()): TextObserver | undefined => app && observers.get(app);

const shared: TextObserver = {
  beginLayout: (label, app) => observerOf(app)?.beginLayout(label, app),
  fontsArrived: () => observerOf()?.fontsArrived(),
};

/** Runs `start`, which adds the text observer of the app's recorder, and puts that behind the shared observer. */
export function shareTextObserver<Result>(app: Application, start: () => Result): Result {
  const before = new Set(textObservers);
  const result = start();
  const added = [...textObservers].find((each) => !before.has(each));
  // A second driver on an app keeps an observer of its own.
  if (!added || observers.has(app)) return result;
  textObservers.delete(added);
  textObservers.add(shared);
  observers.set(app, added);
  noteDrivenApp(app);
  openCount++;
  app._systems.add({
    onClose: () => {
      observers.delete(app);
      if (--openCount === 0) textObservers.delete(shared);
    },
  });
  return result;
}

export function noteDrivenApp(app: Application): void {
  if (latest?.deref() !== app) latest = new WeakRef(app);
}
