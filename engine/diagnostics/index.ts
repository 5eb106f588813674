export { onAppCreated } from './common/on-app-created.js';
// Brings the `onSnapshot` hook into the types of layers and nodes.
export type {} from './common/state-walk.js';
export type { AppFactory } from './replay/app-factory.js';
export type { OwnEventClass, RecordedEvent } from './replay/event-codec.js';
export { recordedArrival, recordedValue } from './replay/external-inputs.js';
export { Recorder, type RecorderOptions } from './replay/recorder.js';
export { parseRecording, type Recording, type RecordingEntry } from './replay/recording.js';
export { Replay, type ReplayOptions, replay } from './replay/replay.js';
export { ReplayDifference } from './replay/replay-difference.js';
export { EventTrace, type EventTraceOptions } from './trace/event-trace.js';
export { Profiler, type ProfilerOptions, type ProfileSpan, profile } from './trace/profiler.js';
export type { TracedEvent, TraceOutcome, TraceStep } from './trace/traced-event.js';
