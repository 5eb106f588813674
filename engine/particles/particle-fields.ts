// A particle is a row of numbers. Those before ROLLED are drawn at its birth, each from a value and a variance.

export const LIFESPAN = 0;
/** From its origin, before its scale. */
export const X = 1;
export const Y = 2;
export const ANGLE = 3;
export const SPEED = 4;
export const RADIAL = 5;
export const TANGENTIAL = 6;
export const ANGULAR_SPEED = 7;
// Each of these has its start value here and its end value in the next place.
export const RADIUS = 8;
export const ROTATION = 10;
export const SIZE = 12;
export const RED = 14;
export const GREEN = 16;
export const BLUE = 18;
export const OPACITY = 20;
export const ROLLED = 22;

export const AGE = 22;
export const VELOCITY_X = 23;
export const VELOCITY_Y = 24;
/** Where the emitter stood at its birth, and its scale then. */
export const ORIGIN_X = 25;
export const ORIGIN_Y = 26;
export const SCALE = 27;
export const ROW = 28;
