/** An element that the page's HTML is known to have. */
export const byId = (id: string): HTMLElement => document.getElementById(id) as HTMLElement;
