import { currentRenderTarget } from '../../gl/render-target.js';
import type { ClipArea } from './render-command.js';
import type { RenderPass } from './render-pass.js';

const MAX_CLIP_DEPTH = 127;
/** Each level of masks uses two of the stencil's eight bits. */
const MAX_MASK_DEPTH = 4;

/** Sets the stencil test to pass only where a clip and every clip above it let pixels through. */
export function applyClip(pass: RenderPass, area: ClipArea): void {
  const { gl } = pass;
  // If marking fails, the test compares a bit that no pixel has, and nothing shows.
  let passBit = 0;
  try {
    if (currentRenderTarget(gl)?.layout.depth === false)
      throw new Error('ClipNode: the framebuffer has no stencil to clip with. Make it without depth: false.');
    passBit = markChain(pass, area, 0);
  } finally {
    pass.endBatch();
    pass.restoreMaskStencil = undefined;
    gl.colorMask(true, true, true, true);
    gl.stencilMask(0xff);
    gl.stencilFunc(passBit === 0 ? gl.NEVER : gl.EQUAL, passBit, passBit);
    gl.stencilOp(gl.KEEP, gl.KEEP, gl.KEEP);
  }
}

/**
 * Returns a bit that is set wherever all the clips of a chain let pixels through. The bit starts out set everywhere.
 * An inverted clip clears it within its area, and any other clip copies it to a second bit there, which takes over.
 * @param level How many masks the chain lies within.
 */
function markChain(pass: RenderPass, innermost: ClipArea, level: number): number {
  const { gl } = pass;
  const chain: ClipArea[] = [];
  for (let area: ClipArea | undefined = innermost; area; area = area.parent) chain.unshift(area);
  if (chain.length > MAX_CLIP_DEPTH)
    throw new RangeError(`ClipNode: ${chain.length} clips are nested, and the limit is ${MAX_CLIP_DEPTH}.`);
  if (level >= MAX_MASK_DEPTH)
    throw new RangeError(`ClipNode: clips lie within masks ${level} deep, and the limit is ${MAX_MASK_DEPTH - 1}.`);

  const bothBits = 3 << (2 * level);
  let passBit = 1 << (2 * level);
  let isOtherClear = true;
  fillStencil(gl, level === 0 ? 0xff : bothBits, passBit);
  for (const area of chain) {
    if (pass.view.sprites.store.slots.nodes[area.slot]?.clip?.inverted) markArea(pass, area, level, 0, passBit, 0);
    else {
      const otherBit = bothBits ^ passBit;
      if (!isOtherClear) fillStencil(gl, otherBit, 0);
      markArea(pass, area, level, passBit, otherBit, otherBit);
      passBit = otherBit;
      isOtherClear = false;
    }
  }
  return passBit;
}

/** Writes `value` to the bit `written` wherever the area's commands draw and the bit `required` is set. */
function markArea(
  pass: RenderPass,
  area: ClipArea,
  level: number,
  required: number,
  written: number,
  value: number,
): void {
  const { gl } = pass;
  let clip: ClipArea | undefined | null = null;
  for (const command of area.commands) {
    if (command.clip !== clip) {
      pass.endBatch();
      clip = command.clip;
      const tested = required | (clip ? markChain(pass, clip, level + 1) : 0);
      pass.restoreMaskStencil = () => {
        gl.stencilMask(written);
        gl.stencilFunc(gl.EQUAL, tested | value, tested);
        gl.stencilOp(gl.KEEP, gl.KEEP, gl.REPLACE);
      };
      pass.restoreMaskStencil();
    }
    pass.draw(command);
  }
  pass.endBatch();
}

function fillStencil(gl: WebGL2RenderingContext, bits: number, value: number): void {
  gl.stencilMask(bits);
  gl.clearStencil(value);
  gl.clear(gl.STENCIL_BUFFER_BIT);
}
