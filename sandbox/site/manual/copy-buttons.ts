import { element } from '../../kit/element.js';
import { copyOnClick } from '../copy-on-click.js';

export function addCopyButtons(): void {
  for (const code of document.querySelectorAll('.sample code')) {
    const button = element('button', { type: 'button', className: 'copy', ariaLive: 'polite' }, 'Copy');
    copyOnClick(button, code);
    code.closest('.sample')?.prepend(button);
  }
}
