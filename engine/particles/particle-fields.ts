// A particle is a row of numbers. The first RANDOM_COUNT are chosen when it spawns, each from a value and a variance.

export const LIFESPAN = 0;
/** The position relative to ORIGIN_X and ORIGIN_Y, before SCALE is applied. */
export const X = 1;
export const Y = 2;
export const ANGLE = 3;
export const SPEED = 4;
export const RADIAL = 5;
export const TANGENTIAL = 6;
export const ANGULAR_SPEED = 7;
// Each of these fields has its start value at this index and its end value at the next.
export const RADIUS = 8;
export const ROTATION = 10;
export const SIZE = 12;
export const RED = 14;
export const GREEN = 16;
export const BLUE = 18;
export const OPACITY = 20;
export const RANDOM_COUNT = 22;

export const AGE = 22;
export const VELOCITY_X = 23;
export const VELOCITY_Y = 24;
/** The emitter's position and scale when the particle spawned. */
export const ORIGIN_X = 25;
export const ORIGIN_Y = 26;
export const SCALE = 27;
export const STRIDE = 28;
