/** The two ways that values flow. What programs pass in may widen, and what the engine hands out may narrow. */
export const IN = 1;
export const OUT = -IN;

/** Puts a problem in its place, as in "parameter 2: ...". Undefined stays undefined. */
export const within = (place, problem) => problem && `${place}: ${problem}`;
