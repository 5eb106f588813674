import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import type { Recording } from '../../index.js';
import { type DrawOptions, drawRecording } from '../../testing/pixels/draw-recording.js';
import type { Outcome } from './play.js';

/** Draws the outcome's frame in a browser, and writes it as a PNG. Prints the result, and resolves to true on success. */
export async function writePicture(
  file: string,
  recording: Recording,
  { kind, frame, isInFrame }: Outcome,
  game: Pick<DrawOptions, 'root' | 'module'>,
): Promise<boolean> {
  // A frame that throws would do so in the browser too.
  const drawn = kind === 'threw' && isInFrame ? frame - 1 : frame;
  const isWholeRun = kind === 'played' && !isInFrame;
  try {
    // The replay in Node has given the verdict, and a frame that differs must be drawn too.
    const pixels = await drawRecording(recording, { ...game, frame: isWholeRun ? undefined : drawn, verify: false });
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, pixels.toPng());
    console.error(`Wrote frame ${drawn} to ${file}.`);
    return true;
  } catch (error) {
    console.error(`hazel-web: --picture: ${(error as Error).message}`);
    return false;
  }
}
