import { Console } from 'node:console';
import { resolve } from 'node:path';
import { countFrames } from '../../diagnostics/replay/recording.js';
import type { ReplayCommand } from '../command.js';
import { findProject } from '../find-project.js';
import { UsageError } from '../usage-error.js';
import { describeMissing, findAssets } from './asset-files.js';
import { describeOutcome } from './describe-outcome.js';
import { findConfig, loadGame } from './load-game.js';
import { play } from './play.js';
import { readRecording } from './read-recording.js';
import { writePicture } from './write-picture.js';

/** A mistake in the command or a file exits with 1, as in the other commands. */
const EXIT_CODES = { played: 0, differs: 2, threw: 3 };

/** Plays a recording on a project's game, prints the outcome, and sets the exit code. */
export async function replay(command: ReplayCommand): Promise<void> {
  const { root, config: named } = findProject(command);
  const recording = readRecording(command.file);
  const frameCount = countFrames(recording);
  if (command.frame !== undefined && command.frame > frameCount)
    throw new UsageError(
      `--frame ${command.frame} is past the end of ${command.file}, which has ${frameCount} frames.`,
    );
  const config = findConfig(root, named);
  // This comes before the working folder changes.
  const picture = command.picture && resolve(command.picture);

  // Standard output holds only the snapshot, whatever the game logs.
  globalThis.console = new Console(process.stderr);
  const assets = findAssets(root, config);
  const outcome = await play(recording, await loadGame(root, config), command);
  if (outcome.snapshot) process.stdout.write(`${outcome.snapshot}\n`);
  console.error(describeOutcome(outcome, recording, command.verify));
  if (assets.missing.size > 0) console.error(describeMissing(assets));
  const isWritten =
    !picture || (await writePicture(picture, recording, outcome, { root: assets.base, module: config }));
  process.exitCode = EXIT_CODES[outcome.kind] || (isWritten ? 0 : 1);
}
