import { element } from '../../kit/element.js';

const NOTICE_MS = 2000;

export function addCopyButtons(): void {
  for (const code of document.querySelectorAll('.sample code')) {
    const button = element('button', { type: 'button', className: 'copy', ariaLive: 'polite' }, 'Copy');
    let timer: number | undefined;
    button.onclick = async (): Promise<void> => {
      button.textContent = (await copy(code)) ? 'Copied' : 'Selected';
      clearTimeout(timer);
      timer = setTimeout(() => (button.textContent = 'Copy'), NOTICE_MS);
    };
    code.closest('.sample')?.prepend(button);
  }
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
