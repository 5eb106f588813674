import { useLayoutEffect, useReducer, useRef } from 'preact/hooks';
import type { Subscribers } from '../../events/subscribers.js';
import type { Observable } from '../core/observable.js';

/** Returns a function that renders the component again. Preact gathers the calls of one task into one render. */
export function useRefresh(): () => void {
  return useReducer<number, void>((count) => count + 1, 0)[1];
}

/** Calls the latest `listener` for each emitted value while the component is shown. Without one, it renders again. */
export function useSubscription<Value>(
  source: Subscribers<Value> | undefined,
  listener?: (value: Value) => void,
): void {
  const refresh = useRefresh();
  const latest = useRef(listener);
  latest.current = listener;
  useLayoutEffect(() => source?.add((value) => (latest.current ? latest.current(value) : refresh())), [source]);
}

/** The present value. The component renders again when it is replaced. */
export function useObservable<Value>(observable: Observable<Value>): Value {
  useSubscription(observable.changes);
  return observable.value;
}
