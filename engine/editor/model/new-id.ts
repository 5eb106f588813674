/**
 * Six random letters and digits. Ids that two people make on two branches therefore do not collide when they merge.
 * The generator is the platform's, because no game state depends on an id.
 */
export function newId(): string {
  const [word] = crypto.getRandomValues(new Uint32Array(1));
  return word.toString(36).padStart(6, '0').slice(-6);
}
