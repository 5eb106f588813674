import { StateMachine } from '../../fsm/state-machine.js';

/** The state machines in the fields of a layer or a node, by field name. A `#private` field cannot be seen. */
export function machinesOf(owner: object): [string, StateMachine<string>][] {
  const machines: [string, StateMachine<string>][] = [];
  for (const name in owner) {
    const value: unknown = owner[name as keyof object];
    if (value instanceof StateMachine) machines.push([name, value]);
  }
  return machines;
}
