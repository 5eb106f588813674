import type { Layer } from '../core/layer.js';
import { checkLayer, pushAbove } from '../core/layer-stack-controller.js';
import { checkTransition, type Transition } from './transition.js';
import { type ChangeRequest, TransitionLayer, transitionLayers } from './transition-layer.js';

/**
 * Puts one layer in the place of another, at the same height in the stack. During a transition neither gets input, nor
 * does any layer below them. Returns false, and does nothing, if `from` is already leaving or arriving. `changeScene`
 * does the same, and tells when it is done.
 */
export function replaceScene<From extends Layer, To extends Layer>(
  from: From,
  to: To,
  transition?: Transition<NoInfer<From>, NoInfer<To>>,
): boolean {
  return startChange({ call: 'replaceScene', from, to }, transition);
}

/** Returns false if the change is refused. Only a transition calls the request's `onDone`, as it leaves the stack. */
export function startChange(request: ChangeRequest, transition: Transition | undefined): boolean {
  const { call, from, to } = request;
  checkLayer(call, from);
  checkLayer(call, to);
  if (transition) checkTransition(call, transition);
  const host = from._host;
  if (transitionLayers.get(from)?.isRunning || (from.isAttached && !host?.pendingKindOf(from))) return false;
  if (!host?.pendingKindOf(from)) throw new Error(`${call}: "${from.name}" is not in a stack. Push it first.`);
  if (to._host?.pendingKindOf(to))
    throw new Error(`${call}: "${to.name}" is already attached. Pop it first, or create another instance.`);
  if (transitionLayers.get(to)?.willPush(to))
    throw new Error(`${call}: "${to.name}" is already arriving by another transition. Create another instance.`);

  if (transition) {
    const transitionLayer = new TransitionLayer(host, request, transition);
    transitionLayers.set(from, transitionLayer).set(to, transitionLayer);
    pushAbove(call, host, transitionLayer, from);
  } else {
    host.runDeferred(() => {
      pushAbove(call, host, to, from);
      host.remove(from);
    });
  }
  return true;
}
