import type { Sequel } from '../../../game/ruleset';
import { RUNGS } from '../content/ladder';
import { builtInOf, medalOf } from './par';
import {
  DIFFICULTIES,
  GENERATED,
  USUAL_DIFFICULTY,
  type Position,
  type RaidSetup,
} from './position';

/** A classic leads to the ladder, the ladder to its top, and from there on raids are generated. */
export function nextRaid(position: Position, setup: RaidSetup): Sequel | undefined {
  if (position.phase !== 'victory') return undefined;
  const { scenario, difficulty = USUAL_DIFFICULTY } = setup.options;
  if (scenario === GENERATED) {
    const harder = DIFFICULTIES[DIFFICULTIES.indexOf(difficulty) + 1];
    return harder && medalOf(position, setup) !== 'bronze'
      ? { label: 'A harder raid', options: { scenario, difficulty: harder } }
      : undefined;
  }
  const builtIn = builtInOf(setup);
  if (!builtIn) return undefined;
  const place = RUNGS.indexOf(builtIn);
  const next = RUNGS[place + 1];
  const options = next
    ? { scenario: next.id }
    : ({ scenario: GENERATED, difficulty: 'hard' } as const);
  return { label: place < 0 ? 'Climb the ladder' : 'Next raid', options };
}
