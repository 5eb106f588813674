const NOTICE_MS = 2000;

/** Makes a button copy an element's text, and show the result in its label for a moment. */
export function copyOnClick(button: HTMLElement, code: Element): void {
  let timer: number | undefined;
  button.onclick = async (): Promise<void> => {
    button.textContent = (await copy(code)) ? 'Copied' : 'Selected';
    clearTimeout(timer);
    timer = setTimeout(() => (button.textContent = 'Copy'), NOTICE_MS);
  };
}

/** A page that is not on HTTPS has no clipboard. The code is then selected, for the reader to copy. */
async function copy(code: Element): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(code.textContent);
    return true;
  } catch {
    getSelection()?.selectAllChildren(code);
    return false;
  }
}
