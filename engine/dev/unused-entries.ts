// A replay is recorded anew, so the new recording holds only what the new code asked for. A broken build asks for little. What it
// left out is kept beside the recording, or else the mended game would read today's settings at the start of its run.
import { splitAssetKey, UNUSED_LOAD } from '../diagnostics/replay/arrival-schedule.js';
import { isEdit, type Recording, type RecordingEntry } from '../diagnostics/replay/recording.js';

/** Entries by the number of frames that come before them. */
export type UnusedEntries = ReadonlyMap<number, readonly RecordingEntry[]>;

/** The game measures its text and loads its files again, so those reads are of no use. */
const NOT_KEPT = /^(text|asset|sound):/;

/** What tells a read, an arrival or an edit from the others. An asset counts by its name, since loads are renumbered. */
function identityOf(entry: RecordingEntry): string | undefined {
  if (typeof entry === 'number') return undefined;
  if (entry[0] === 'read') return NOT_KEPT.test(entry[1]) ? undefined : `read ${entry[1]}`;
  if (entry[0] === 'arrive') return `arrive ${splitAssetKey(entry[1])[1] ?? entry[1]}`;
  return isEdit(entry) ? JSON.stringify(entry) : undefined;
}

/** The reads, arrivals and edits of a recording that its replay, whose entries are `replayed`, did not use. */
export function findUnusedEntries({ entries }: Recording, replayed: readonly RecordingEntry[]): UnusedEntries {
  const used = new Set(replayed.map(identityOf)).add(undefined);
  const loadOf = (entry: RecordingEntry): string | undefined =>
    typeof entry === 'object' && entry[0] === 'arrive' ? splitAssetKey(entry[1])[0] : undefined;
  const usedLoads = new Set(entries.filter((entry) => loadOf(entry) && used.has(identityOf(entry))).map(loadOf));
  const unused = new Map<number, RecordingEntry[]>();
  let frame = 0;
  for (const entry of entries) {
    if (typeof entry === 'number') frame++;
    if (typeof entry === 'number' || used.has(identityOf(entry)) || usedLoads.has(loadOf(entry))) continue;
    const kept: RecordingEntry = entry[0] === 'arrive' ? ['arrive', entry[1].replace(/^asset:/, UNUSED_LOAD)] : entry;
    if (!unused.get(frame)?.push(kept)) unused.set(frame, [kept]);
  }
  return unused;
}

/** Puts each unused entry after its frame and the reads that follow that frame. */
export function withUnusedEntries(recording: Recording, unused: UnusedEntries): Recording {
  const entries: RecordingEntry[] = [];
  let frame = 0;
  let waiting = unused.get(0) ?? [];
  for (const entry of recording.entries) {
    if (typeof entry === 'number' || entry[0] !== 'read') {
      for (const each of waiting) entries.push(each);
      waiting = (typeof entry === 'number' && unused.get(++frame)) || [];
    }
    entries.push(entry);
  }
  return { ...recording, entries: entries.concat(waiting) };
}
