import { or, stateIn, type AnyStateMachine, type AnyStateNode } from 'xstate';

export type AppTag =
  /** Input is held until this is over. */
  | 'busy'
  /** Nor does a click lead to another screen meanwhile. */
  | 'committed'
  /** Something lies over the screen, so a game's clock and autoplay wait. */
  | 'covering'
  /** The screen is played with plain keys. Any other is a document, to be read. */
  | 'played';

function withDescendants(node: AnyStateNode): AnyStateNode[] {
  return [node, ...Object.values<AnyStateNode>(node.states).flatMap(withDescendants)];
}

/** XState has a guard for being in a state, but none for having a tag. */
export function hasTag(machine: AnyStateMachine, tag: AppTag): never {
  const tagged = withDescendants(machine.root).filter(({ tags }) => tags.includes(tag));
  return or(tagged.map(({ id }) => stateIn(`#${id}`))) as never;
}
