// What a render list needs to know of a slot, in one word. From the lowest bit: seven flags, the blend mode (3 bits),
// and the group of the node's parent.

/** The node is a textured or coloured rectangle. */
export const QUAD = 1;
/** The node has a retained drawing in use. */
export const DRAWING = 2;
/** The node has a hook that draws on each frame. */
export const CALLBACK = 4;
export const HAS_MATERIAL = 8;
export const HAS_OFFSCREEN = 16;
export const HIDDEN = 32;
/** The node is the top of a clip's mask. */
export const MASK = 64;
export const FLAGS = 127;
export const BLEND_SHIFT = 7;
export const GROUP_SHIFT = 10;
