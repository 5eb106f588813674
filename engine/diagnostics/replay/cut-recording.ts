import type { Recording } from './recording.js';

/** The recording up to the end of a frame, which is counted from 1. Frame 0 leaves what the app read as it was made. */
export function cutRecording(recording: Recording, frame: number): Recording {
  const { entries, checksums } = recording;
  let end = 0;
  for (let frames = 0; frames < frame && end < entries.length; end++) if (typeof entries[end] === 'number') frames++;
  // The values that a step reads come after the step's own entry.
  const isRead = (entry = entries[end]): boolean => typeof entry === 'object' && entry[0] === 'read';
  while (isRead()) end++;
  return { ...recording, entries: entries.slice(0, end), checksums: checksums.slice(0, frame) };
}
