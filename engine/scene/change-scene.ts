import { checkFunction, checkKeys } from '../checks/checks.js';
import type { Layer } from '../core/layer.js';
import { startChange } from './replace-scene.js';
import type { Transition } from './transition.js';

/** Options for `changeScene`. */
export interface ChangeSceneOptions<From extends Layer = Layer, To extends Layer = Layer> {
  /** With none, the change is a cut. */
  transition?: Transition<From, To>;
  /** Runs once, within the frame, with the result that awaiting the change gives. */
  onDone?: (finished: boolean) => void;
}

/** One change of scene. Awaiting it gives true if the new scene took over, and false if it was refused or cut short. */
export interface SceneChange extends PromiseLike<boolean> {
  /** Whether the change is over, in either way. */
  readonly isDone: boolean;
}

/** Puts one layer in the place of another, as `replaceScene` does, and tells when that is done. */
export function changeScene<From extends Layer, To extends Layer>(
  from: From,
  to: To,
  options: ChangeSceneOptions<NoInfer<From>, NoInfer<To>> = {},
): SceneChange {
  if ('duration' in Object(options))
    throw new TypeError('changeScene: expected options, but got a transition. Pass it as { transition }.');
  checkKeys('changeScene', options, ['transition', 'onDone']);
  const { transition } = options;
  if (options.onDone !== undefined) checkFunction('changeScene: onDone', options.onDone);
  const change = new PendingChange(options.onDone);
  const isStarted = startChange({ call: 'changeScene', from, to, onDone: change.finish }, transition);
  // This waits behind the pushes and pops above. A transition is not in the stack then if the app has closed.
  from.app._queue.run(() => {
    if (!(isStarted && transition)) change.finish(isStarted && to.isAttached);
    else if (from.app.isClosed) change.finish(false);
  });
  return change;
}

/** It refers to neither scene, so keeping a change keeps no scene alive. */
class PendingChange implements SceneChange {
  #onDone: ChangeSceneOptions['onDone'];
  #resolve: ((finished: boolean) => void) | undefined;
  readonly #promise = new Promise<boolean>((resolve) => (this.#resolve = resolve));

  constructor(onDone: ChangeSceneOptions['onDone']) {
    this.#onDone = onDone;
  }

  get isDone(): boolean {
    return !this.#resolve;
  }

  readonly then: SceneChange['then'] = (onDone, onRejected) => this.#promise.then(onDone, onRejected);

  /** Only the first call counts. */
  readonly finish = (finished: boolean): void => {
    const onDone = this.#onDone;
    this.#resolve?.(finished);
    this.#resolve = this.#onDone = undefined;
    onDone?.(finished);
  };
}
