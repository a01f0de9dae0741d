import type { Mode } from '../../game/mode';
import { toEvent as toClassicEvent } from './classic/commands';
import { classic } from './classic/rulebook';
import { toEvent as toGauntletEvent } from './gauntlet/commands';
import { gauntletSchema } from './gauntlet/content';
import { dealGauntlet } from './gauntlet/deal';
import { gauntlet } from './gauntlet/rulebook';
import { collections, finds } from './finds';
import { trollMachine } from './machine';
import { trollName } from './name';
import {
  agree,
  optionsSchema,
  positionSchema,
  type Content,
  type Happening,
  type Options,
  type Position,
  type TrollSetup,
} from './position';
import type { Rulebook } from './rulebook';

/** `fits` sees to it that a rulebook is only ever given its own positions. */
function rulesOf({ content }: TrollSetup): Rulebook<Options, Content, Position, Happening> {
  return content ? gauntlet : classic;
}

export const troll: Mode<Options, Content, Position, Happening> = {
  ...trollName,
  rulesVersion: 2,
  chart: trollMachine,
  schemas: { options: optionsSchema, content: gauntletSchema.nullable(), position: positionSchema },
  oneCharacterMoves: true,
  daily: { rules: 'gauntlet' },
  terminal: {
    status: (position, setup) => rulesOf(setup).terminal.status(position, setup),
    question: (position, setup) => rulesOf(setup).terminal.question(position, setup),
  },
  builtInContent: ({ rules }, seed) => (rules === 'gauntlet' ? dealGauntlet(seed) : null),
  begin: (setup) => rulesOf(setup).begin(setup),
  fits: (position, setup) => agree(position, setup) && rulesOf(setup).fits(position, setup),
  toEvent: (move) => toClassicEvent(move) ?? toGauntletEvent(move),
  offers: (position, setup) => rulesOf(setup).offers(position, setup),
  parse: (line, position, setup) => rulesOf(setup).parse(line, position, setup),
  narrate: (happening, setup) => rulesOf(setup).narrate(happening, setup),
  view: (position, setup) => rulesOf(setup).view(position, setup),
  describe: (position, setup) => rulesOf(setup).describe(position, setup),
  endingTitle: (position, setup) => rulesOf(setup).endingTitle(position, setup),
  score: (position, setup) => rulesOf(setup).score(position, setup),
  scoreParts: (position, setup) => rulesOf(setup).scoreParts?.(position, setup) ?? [],
  sequel: (_position, { content }) =>
    content ? undefined : { label: 'Try the Gauntlet', options: { rules: 'gauntlet' } },
  finds,
  collections,
  variant: (setup) => rulesOf(setup).variant(setup),
};
