import { EventTrace } from '../diagnostics/trace/event-trace.js';
import type { TracedEvent } from '../diagnostics/trace/traced-event.js';
import { element, setChildren } from './dom.js';
import type { Section } from './section.js';

const SHOWN_EVENTS = 30;
/** These event types are frequent, and would push the presses out of sight. */
const STREAMS = /Moved$|Repeated$|^(Acceleration|HoverEnded|WindowRedraw)$/;

/** The latest events, newest first, each with its way down the stack. Returns a function that ends the trace. */
export function showTrace(section: Section): () => void {
  const settings = { moves: false };
  const filter = ({ type }: { type: string }): boolean => settings.moves || !STREAMS.test(type);
  const trace = new EventTrace(section.app, { limit: SHOWN_EVENTS, filter });
  // The list scrolls and holds no controls, so the keyboard must be able to reach it.
  const list = Object.assign(element('div', 'hz-list hz-text hz-trace'), {
    tabIndex: 0,
    role: 'group',
    ariaLabel: 'Latest events',
  });
  const rows = new WeakMap<TracedEvent, HTMLElement>();
  const rowOf = (traced: TracedEvent): HTMLElement => {
    const row = rows.get(traced) ?? createRow(traced);
    rows.set(traced, row);
    return row;
  };
  section.checkbox(settings, 'moves');
  section.append(list);
  section.onUpdate(() => setChildren(list, trace.events.toReversed().map(rowOf)));
  return () => trace.stop();
}

function createRow(traced: TracedEvent): HTMLElement {
  const { steps, stoppedBy } = traced;
  const lines = traced.toString().split('\n');
  const isStop = (index: number): boolean => stoppedBy !== undefined && steps[index - 1] === stoppedBy;
  return element(
    'div',
    'hz-event',
    ...lines.map((line, index) => element('div', isStop(index) ? 'hz-stop' : '', line)),
  );
}
