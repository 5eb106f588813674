import { checksumOf, findDifference, type HashedItem, isDetailed } from './checksum.js';
import { ReplayDifference } from './replay-difference.js';

/** Compares each frame of a replay with its recorded checksum, until it knows all that it can of the first difference. */
export class DifferenceFinder {
  difference: ReplayDifference | undefined;
  /** Whether a difference has been found, and playing on could tell no more about it. */
  isFinal = false;

  constructor(private readonly checksums: readonly string[]) {}

  /** Checks a frame, counted from 1. `hashState` is called only if the frame has a checksum to compare with. */
  check(frame: number, hashState: () => readonly HashedItem[] | undefined): void {
    const recorded = this.checksums.at(frame - 1);
    const items = recorded && !this.isFinal && hashState();
    if (!items || (!this.difference && recorded.startsWith(checksumOf(items, false)))) return;
    const item = findDifference(items, recorded);
    if (item || !this.difference) this.difference = new ReplayDifference(this.difference?.frame ?? frame, item, frame);
    this.isFinal = item !== undefined || isDetailed(recorded);
  }

  /** Notes that the app closed by itself after this many frames. */
  closed(frames: number): void {
    if (frames < this.checksums.length) this.difference ??= new ReplayDifference(frames + 1, 'closed');
  }
}
