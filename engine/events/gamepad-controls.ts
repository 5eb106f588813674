/** In the order of the standard mapping's buttons. South is A on an Xbox pad and the cross on a PlayStation's. */
export const PAD_BUTTONS = [
  'PadSouth',
  'PadEast',
  'PadWest',
  'PadNorth',
  'PadLeftBumper',
  'PadRightBumper',
  'PadLeftTrigger',
  'PadRightTrigger',
  'PadSelect',
  'PadStart',
  'PadLeftStick',
  'PadRightStick',
  'PadUp',
  'PadDown',
  'PadLeft',
  'PadRight',
  'PadHome',
] as const;

/** Two for each of the standard mapping's axes, the negative side first. */
export const STICK_DIRECTIONS = [
  'PadLeftStickLeft',
  'PadLeftStickRight',
  'PadLeftStickUp',
  'PadLeftStickDown',
  'PadRightStickLeft',
  'PadRightStickRight',
  'PadRightStickUp',
  'PadRightStickDown',
] as const;

/** A gamepad's button or trigger, or one direction of a stick. */
export type GamepadControl = (typeof PAD_BUTTONS)[number] | (typeof STICK_DIRECTIONS)[number];

export const gamepadControls = (): GamepadControl[] => [...PAD_BUTTONS, ...STICK_DIRECTIONS];
