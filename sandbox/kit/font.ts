import { Font } from 'hazel-web';

/** The examples' lettering. */
export const font = new Font('system-ui, sans-serif', { weight: 600 });
