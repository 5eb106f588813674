export type { AppFactory } from './app-factory.js';
export type { OwnEventClass, RecordedEvent } from './event-codec.js';
export { EventTrace, type EventTraceOptions } from './event-trace.js';
export { recordedArrival, recordedValue } from './outside.js';
export { Profiler, type ProfilerOptions, type ProfileSpan, profile } from './profiler.js';
export { Recorder } from './recorder.js';
export { parseRecording, type Recording, type RecordingEntry } from './recording.js';
export { Replay, type ReplayOptions, replay } from './replay.js';
export { ReplayDifference } from './replay-difference.js';
// Brings the `onSnapshot` hook into the types of layers and nodes.
export type {} from './state.js';
export type { TracedEvent, TraceOutcome, TraceStep } from './traced-event.js';
