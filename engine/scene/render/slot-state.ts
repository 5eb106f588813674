// What a render list needs to know of a slot, in one word. From the lowest bit: eight flags, the blend mode (3 bits),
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
/** The node has a list of filters or an emission, and so may not share its siblings' draw call. */
export const HAS_EFFECT = 128;
export const FLAGS = 255;
export const BLEND_SHIFT = 8;
export const GROUP_SHIFT = 11;
