import { messageOf } from '../../diagnostics/common/describe.js';
import type { RectLike } from '../../math/rect.js';
import { compareImages } from './compare-images.js';
import { nodeModule } from './node-apis.js';
import type { PngCodec, RgbaImage } from './png.js';

const UPDATE = 'If the picture that was drawn is right, run the test again with UPDATE_PICTURES=1 to store it.';

export interface Limits {
  readonly tolerance: number;
  readonly maxDifferentPixels: number;
  /** In pixels, with y down. */
  readonly ignored: readonly RectLike[];
}

/** Throws unless the image matches the PNG at `file`. The stored picture is written only under `UPDATE_PICTURES=1`. */
export function checkStoredPicture(image: RgbaImage, file: string, limits: Limits, png: PngCodec): void {
  const fs = nodeModule('fs');
  const [actualFile, diffFile] = ['actual', 'diff'].map((kind) => file.replace(/\.png$/i, `.${kind}.png`));
  const write = (path: string, contents: RgbaImage): void => {
    fs.mkdirSync(nodeModule('path').dirname(path), { recursive: true });
    fs.writeFileSync(path, png.encode(contents));
  };
  const mismatch = findMismatch(image, file, limits, png);
  for (const stale of [actualFile, diffFile]) fs.rmSync(stale, { force: true });
  if (!mismatch) return;
  if (/^(1|true)$/i.test(nodeModule('process').env.UPDATE_PICTURES ?? '')) return write(file, image);

  const lines = [`pixels.assertMatches: ${mismatch.reason}`, `  stored: ${file}`];
  for (const [label, path, contents] of [
    ['actual:', actualFile, image],
    ['diff:  ', diffFile, mismatch.diff],
  ] as const) {
    if (!contents) continue;
    try {
      write(path, contents);
      lines.push(`  ${label} ${path}`);
    } catch (error) {
      lines.push(`  ${label} not written (${messageOf(error)})`);
    }
  }
  throw new Error([...lines, UPDATE].join('\n'));
}

function findMismatch(
  image: RgbaImage,
  file: string,
  { tolerance, maxDifferentPixels, ignored }: Limits,
  png: PngCodec,
): { reason: string; diff?: RgbaImage } | undefined {
  const fs = nodeModule('fs');
  if (!fs.existsSync(file)) return { reason: 'there is no stored picture yet.' };
  let stored: RgbaImage;
  try {
    stored = png.decode(fs.readFileSync(file));
  } catch (error) {
    return { reason: `the stored picture could not be read as a PNG (${messageOf(error)}).` };
  }
  const { count, largest, diff } = compareImages(image, stored, tolerance, ignored);
  const [size, storedSize] = [image, stored].map(({ width, height }) => `${width} by ${height}`);
  if (size !== storedSize)
    return { reason: `the picture is ${size} pixels, but the stored one is ${storedSize}.`, diff };
  if (count <= maxDifferentPixels) return undefined;
  const limits = `The tolerance is ${tolerance}, and maxDifferentPixels is ${maxDifferentPixels}.`;
  const total = image.width * image.height;
  return {
    reason: `${count} of ${total} pixels differ from the stored picture, by up to ${largest} of 255. ${limits}`,
    diff,
  };
}
