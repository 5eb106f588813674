import { element } from '../../kit/element.js';

/** How long the Copy button shows its result, in milliseconds. */
const FEEDBACK_MS = 2000;

export const RUN_KEYS = /Mac|iPhone|iPad/.test(navigator.userAgent) ? '⌘ Enter' : 'Ctrl+Enter';

/** A button that a click does not focus, so the keys stay with the game or the editor. */
export function panelButton(label: string, onClick: () => void, className = ''): HTMLButtonElement {
  const onmousedown = (event: MouseEvent): void => event.preventDefault();
  return element('button', { type: 'button', className, onclick: onClick, onmousedown }, label);
}

export function copyButton(getText: () => string, onDone: (isCopied: boolean) => void): HTMLButtonElement {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const onClick = async (): Promise<void> => {
    const isCopied = await copy(getText());
    onDone(isCopied);
    if (!isCopied) return;
    button.textContent = 'Copied';
    clearTimeout(timer);
    timer = setTimeout(() => (button.textContent = 'Copy'), FEEDBACK_MS);
  };
  const button = panelButton('Copy', () => void onClick(), 'copy');
  return button;
}

async function copy(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    // A phone that opens `npm start -- --host` is on plain HTTP, where only the older call exists.
    const onCopy = (event: ClipboardEvent): void => {
      event.clipboardData?.setData('text/plain', text);
      event.preventDefault();
    };
    document.addEventListener('copy', onCopy);
    const isCopied = document.execCommand('copy');
    document.removeEventListener('copy', onCopy);
    return isCopied;
  }
}
