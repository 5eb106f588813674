interface SoundFrame {
  readonly type: 'MP3' | 'AAC';
  readonly bytes: number;
  readonly seconds: number;
}

/** The Layer III bitrates in kilobits per second, by the index in the frame header. */
const MPEG_1_BITRATES = [0, 32, 40, 48, 56, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320];
const MPEG_2_BITRATES = [0, 8, 16, 24, 32, 40, 48, 56, 64, 80, 96, 112, 128, 144, 160];
const MPEG_1_RATES = [44100, 48000, 32000];
const AAC_RATES = [96000, 88200, 64000, 48000, 44100, 32000, 24000, 22050, 16000, 12000, 11025, 8000, 7350];
/** The tags "Xing" and "Info", which mark a first frame that holds no sound but counts the other frames. */
const COUNT_TAGS = [0x58696e67, 0x496e666f];

/** Measures a raw MP3 or AAC stream by its frames. Returns undefined if it has none, and throws if some are missing. */
export function measureFrames(view: DataView, start: number): { type: string; duration: number } | undefined {
  let at = start;
  while (at < view.byteLength && view.getUint8(at) === 0) at++;
  // Some taggers leave junk after the tag. Two valid frames in a row mark the real start.
  const isStart = (position: number): boolean =>
    frameAt(view, position + (frameAt(view, position)?.bytes ?? 0)) !== undefined;
  if (start > 0) while (view.getUint8(at) !== 0xff || !isStart(at)) at++;
  const first = frameAt(view, at);
  if (!first) return undefined;
  // The tag follows the side information, whose length depends on the version and the channels.
  const tag = [13, 21, 36]
    .map((offset) => at + offset)
    .find((position) => COUNT_TAGS.includes(view.getUint32(position)));
  const declaredCount = tag !== undefined && view.getUint8(tag + 7) & 1 ? view.getUint32(tag + 8) : 0;
  let count = 0;
  while (at < view.byteLength) {
    const frame = frameAt(view, at);
    const isFrame = frame?.type === first.type && frame.seconds === first.seconds;
    if (isFrame) count++;
    at += isFrame ? frame.bytes : 1;
  }
  // Without a frame count, a short last frame is no error, because files cut at an arbitrary byte play well.
  if (count < declaredCount) throw new RangeError('Frames are missing.');
  return { type: first.type, duration: (declaredCount || count) * first.seconds };
}

function frameAt(view: DataView, at: number): SoundFrame | undefined {
  if (at + 7 > view.byteLength || view.getUint8(at) !== 0xff) return undefined;
  const header = view.getUint32(at);
  if (((header >>> 16) & 0xf6) === 0xf0) {
    const bytes = (view.getUint32(at + 3) >>> 13) & 0x1fff;
    const rate = AAC_RATES[(header >>> 10) & 15];
    return rate && bytes >= 7 ? { type: 'AAC', bytes, seconds: 1024 / rate } : undefined;
  }
  const version = (header >>> 19) & 3;
  const bitrate = (version === 3 ? MPEG_1_BITRATES : MPEG_2_BITRATES)[(header >>> 12) & 15];
  const rate = MPEG_1_RATES[(header >>> 10) & 3] / [4, Number.NaN, 2, 1][version];
  if (((header >>> 16) & 0xe6) !== 0xe2 || !bitrate || !rate) return undefined;
  const samples = version === 3 ? 1152 : 576;
  const bytes = Math.floor((samples * bitrate * 125) / rate) + ((header >>> 9) & 1);
  return { type: 'MP3', bytes, seconds: samples / rate };
}
