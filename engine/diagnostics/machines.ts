import { StateMachine } from '../fsm/state-machine.js';

/** The state machines in the fields of a layer or a node, by field name. A `#private` field cannot be seen. */
export function machinesOf(owner: object): [string, StateMachine<string>][] {
  return Object.entries(owner).filter(([, value]) => value instanceof StateMachine);
}
