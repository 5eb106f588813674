// Collision groups. A joint keeps only its own two bodies from colliding, and these do so for whole sets of them.

/** The ground and the planks, which overlap where the bridge meets a bank. */
export const ROAD = { group: 0b010, mask: ~0b010 };
/** The parts of the truck, so that a wheel can rise into its arch. */
export const TRUCK = { group: 0b100, mask: ~0b100 };
