// What planning needs to know of a slot, in one word. Its bits, low to high: role (3), culled (1), blend mode (3), and
// the group that it is drawn under.

export const ROLE = 7;
export const QUAD = 1;
export const LIST = 2;
export const PAINTED = 3;
export const HIDDEN = 4;
export const CULLED = 8;
export const BLEND_SHIFT = 4;
export const GROUP_SHIFT = 7;
