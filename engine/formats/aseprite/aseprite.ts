import { checkKeys } from '../../checks/checks.js';
import { clipOf } from '../atlas/aseprite-tags.js';
import { describeUnparsed } from '../common/file-kinds.js';
import { FormatError } from '../common/format-error.js';
import { describeBinary, hasBytes } from '../common/sniff.js';
import { checkContent, decodeLossy, type FileContent, withRemedy } from '../common/text.js';
import type { AsepriteData, AsepriteOptions } from './aseprite-data.js';
import { checkLayerOptions, chooseLayers } from './chosen-layers.js';
import type { UserDataOwner } from './document.js';
import { DocumentReader } from './document-reader.js';
import { flattenFrames } from './flatten.js';
import { planFrames } from './frame-plans.js';

/**
 * Parses an `.aseprite` or `.ase` file, and flattens each frame's layers. Bad data throws a `FormatError`.
 *
 * @param address The file's URL or path, used in messages.
 */
export function parseAseprite(content: FileContent, address = '', options: AsepriteOptions = {}): AsepriteData {
  checkKeys('parseAseprite', options, ['layers', 'ignoreLayers']);
  const choice = checkLayerOptions('parseAseprite', options);
  const { document } = new DocumentReader(checkSignature(checkContent(content, address), address), address);
  const flattened = flattenFrames(document, planFrames(document, chooseLayers(document, choice)));
  const names = document.frames.map((_, index) => ({ name: String(index) }));
  const { width, height, colorMode, slices } = document;
  return {
    width,
    height,
    colorMode,
    layers: document.layers.map((layer) => {
      const { name, kind, depth, visible, opacity, blendMode } = layer;
      return { name, kind, depth, visible, opacity: opacity / 255, blendMode, ...userDataOf(layer) };
    }),
    frames: document.frames.map(({ duration, cels }, index) => ({
      duration,
      ...flattened[index],
      cels: [...cels].map(([layer, cel]) => ({ layer, linkedFrame: cel.linkedFrame, ...userDataOf(cel) })),
    })),
    clips: document.tags.map((tag) => clipOf(tag, 0, names)),
    slices,
    ...userDataOf(document),
  };
}

const userDataOf = ({ userData }: UserDataOwner): UserDataOwner => (userData ? { userData } : {});

function checkSignature(data: Uint8Array | string, address: string): Uint8Array {
  if (typeof data !== 'string' && hasBytes(data, '\xe0\xa5', 4)) return data;
  const bytes = typeof data === 'string' ? new TextEncoder().encode(data) : data;
  const binary = hasBytes(bytes, 'ASEF') ? 'an Adobe swatch file' : describeBinary(bytes);
  const found = binary ? withRemedy(binary) : `${describeUnparsed(decodeLossy(bytes))}.`;
  throw new FormatError(address, `Expected the bytes of an Aseprite file, but this is ${found}`);
}
