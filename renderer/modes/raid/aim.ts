import { useState } from 'react';
import type { Game } from '../../../core/game/game';
import type { Move } from '../../../core/game/setup';
import { isMeantFor, receiversOf } from '../../../core/modes/raid/classic/commands';
import { toMove } from '../../../core/modes/raid/classic/moves';
import type { Happening, Options, Position } from '../../../core/modes/raid/classic/position';
import { fighterAt, rosterOf, type Seat } from '../../../core/modes/raid/classic/roster';
import type { Scenario, Verb } from '../../../core/modes/raid/content/scenario';

export type RaidGame = Game<Options, Scenario, Position, Happening>;

/** A command half chosen: its verb, and who may receive it. */
export interface Aim {
  readonly verb: Verb;
  readonly takesBothSides: boolean;
  /** The move that acts on each receiver, in the order in which they are listed. */
  readonly moves: ReadonlyMap<Seat, Move>;
  readonly change: (choice: { verb?: Verb; takesBothSides?: boolean }) => void;
}

/** Each new position starts again from the acting member's own verb, and the side it is meant for. */
export function useAim({ position, setup }: RaidGame): Aim {
  const [chosen, setChosen] = useState<{
    position: Position;
    verb: Verb;
    takesBothSides: boolean;
  }>();
  const roster = rosterOf(setup.content);
  const usual = { verb: fighterAt(roster, position.actor).bestVerb, takesBothSides: false };
  const { verb, takesBothSides } = chosen?.position === position ? chosen : usual;
  const receivers = position.phase === 'choosing' ? receiversOf(verb, position.battle, roster) : [];
  const listed = receivers.filter((fighter) => takesBothSides || isMeantFor(verb, fighter));
  return {
    verb,
    takesBothSides,
    moves: new Map(listed.map(({ seat }) => [seat, toMove({ verb, whom: seat })])),
    change: (choice) => setChosen({ position, verb, takesBothSides, ...choice }),
  };
}
