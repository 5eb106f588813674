// Shortcuts as text, such as "Mod+Shift+Z": how they match key events, and how they are shown.

export const isMac = (): boolean => /Mac|iPhone|iPad/.test(navigator.platform);

const SHOWN_KEYS: Record<string, string> = {
  ArrowUp: '↑',
  ArrowDown: '↓',
  ArrowLeft: '←',
  ArrowRight: '→',
  Escape: 'Esc',
};
const MAC_MODIFIERS: Record<string, string> = { Mod: '⌘', Shift: '⇧', Alt: '⌥' };

/** Whether Ctrl is held, or Cmd on a Mac. */
export const hasMod = (event: KeyboardEvent | MouseEvent): boolean => (isMac() ? event.metaKey : event.ctrlKey);

/** The modifiers and then the key, which may itself be "+". */
const partsOf = (shortcut: string): string[] => shortcut.split(/\+(?!$)/);

export function matchesShortcut(event: KeyboardEvent, shortcut: string): boolean {
  const parts = partsOf(shortcut);
  const key = parts.pop() as string;
  const hasOtherModifier = isMac() ? event.ctrlKey : event.metaKey;
  // Many layouts need Shift, AltGr or a Mac's Option key to type a symbol such as "?" or "[".
  const isSymbol = /^[^a-z\d]$/i.test(key);
  const typesSymbol = event.getModifierState?.('AltGraph') || (isMac() && event.altKey && !event.metaKey);
  if (isSymbol && typesSymbol) return parts.length === 0 && event.key === key;
  const ignoresShift = isSymbol && !parts.includes('Shift');
  return (
    !hasOtherModifier &&
    hasMod(event) === parts.includes('Mod') &&
    event.altKey === parts.includes('Alt') &&
    (ignoresShift || event.shiftKey === parts.includes('Shift')) &&
    namesOf(event).includes(key.toLowerCase())
  );
}

/**
 * A key goes by what the user's layout types. A digit also goes by its place, and so does a letter where the layout
 * types no Latin character, as Russian and a Mac's Option key do.
 */
function namesOf({ key, code }: KeyboardEvent): string[] {
  const place = /^[ -~]$/.test(key) ? /^Digit(\d)$/ : /^(?:Key|Digit)(\w)$/;
  return [key === ' ' ? 'Space' : key, place.exec(code)?.[1] ?? key].map((name) => name.toLowerCase());
}

/** A shortcut as the platform's own menus write it. */
export function showShortcut(shortcut: string): string {
  const parts = partsOf(shortcut).map((part) => SHOWN_KEYS[part] ?? part);
  return isMac()
    ? parts.map((part) => MAC_MODIFIERS[part] ?? part).join('')
    : parts.map((part) => (part === 'Mod' ? 'Ctrl' : part)).join('+');
}
