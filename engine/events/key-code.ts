type Digit = '0' | '1' | '2' | '3' | '4' | '5' | '6' | '7' | '8' | '9';

// biome-ignore format: a table reads better than a column
type Letter =
  | 'A' | 'B' | 'C' | 'D' | 'E' | 'F' | 'G' | 'H' | 'I' | 'J' | 'K' | 'L' | 'M'
  | 'N' | 'O' | 'P' | 'Q' | 'R' | 'S' | 'T' | 'U' | 'V' | 'W' | 'X' | 'Y' | 'Z';

/** A physical key, named as the DOM's `KeyboardEvent.code` names it, whatever the keyboard layout. */
// biome-ignore format: a table reads better than a column
export type KeyCode =
  | `Key${Letter}` | `Digit${Digit}` | `Numpad${Digit}`
  | `F${Exclude<Digit, '0'> | `1${Digit}` | '20' | '21' | '22' | '23' | '24'}`
  | `Arrow${'Up' | 'Down' | 'Left' | 'Right'}`
  | `${'Shift' | 'Control' | 'Alt' | 'Meta' | 'Bracket'}${'Left' | 'Right'}`
  | `Numpad${'Add' | 'Subtract' | 'Multiply' | 'Divide' | 'Decimal' | 'Comma' | 'Enter' | 'Equal'}`
  | 'Space' | 'Enter' | 'Escape' | 'Tab' | 'Backspace' | 'Delete' | 'Insert' | 'Home' | 'End' | 'PageUp' | 'PageDown'
  | 'Backquote' | 'Minus' | 'Equal' | 'Backslash' | 'Semicolon' | 'Quote' | 'Comma' | 'Period' | 'Slash'
  | 'CapsLock' | 'NumLock' | 'ScrollLock' | 'PrintScreen' | 'Pause' | 'ContextMenu' | 'Help' | 'Fn'
  | 'IntlBackslash' | 'IntlRo' | 'IntlYen' | 'Convert' | 'NonConvert' | 'KanaMode' | 'Lang1' | 'Lang2'
  | `AudioVolume${'Up' | 'Down' | 'Mute'}` | `Media${'PlayPause' | 'Stop' | 'TrackNext' | 'TrackPrevious'}`
  | `Browser${'Back' | 'Forward' | 'Home' | 'Refresh' | 'Search'}` | 'Unidentified';
