import { assertEvent, assign, setup } from 'xstate';
import { apply, tell, type ChartContext } from '../../../game/chart';
import type { Step } from '../../../game/setup';
import type { GauntletEvent } from './commands';
import type { Gauntlet } from './content';
import {
  nightsAfter,
  owedOf,
  tonight,
  type GauntletSetup,
  type Happening,
  type Position,
} from './position';
import { beginNight, die, isOutOfReach, loot, meetTroll, run, strike, walkOut } from './rules';

type Context = ChartContext<GauntletSetup, Position, Happening>;
type Rule = (position: Position, gauntlet: Gauntlet) => Step<Position, Happening>;

const by =
  (rule: Rule) =>
  ({ context }: { context: Context }) =>
    apply(context, rule(context.position, context.setup.content));

export const gauntletMachine = setup({
  types: { context: {} as Context, input: {} as Context, events: {} as GauntletEvent },
  guards: {
    heroIsSlain: ({ context }) => context.position.heroHealth === 0,
    trollIsFelled: ({ context }) => context.position.trollHealth === 0,
    caveIsEmpty: ({ context: { position, setup } }) =>
      position.felled === tonight(position, setup.content).length,
    targetIsMet: ({ context: { position, setup } }) => owedOf(position, setup.content) <= 0,
    targetIsOutOfReach: ({ context: { position, setup } }) => isOutOfReach(position, setup.content),
  },
  actions: {
    summon: assign(({ context }) => tell(context, { type: 'summoned' })),
    beginNight: assign(by(beginNight)),
    meetTroll: assign(by(meetTroll)),
    strike: assign(({ context, event }) => {
      assertEvent(event, 'strike');
      return apply(context, strike(context.position, context.setup.content, event.blow));
    }),
    loot: assign(by(loot)),
    run: assign(by(run)),
    walkOut: assign(by(walkOut)),
    loseGold: assign(by(die)),
    pay: assign(({ context }) => tell(context, { type: 'paid' })),
    fallShort: assign(({ context }) => {
      const { position, setup } = context;
      const owed = owedOf(position, setup.content);
      const spareNights = nightsAfter(position, setup.content);
      return tell(context, { type: 'fellShort', owed, spareNights });
    }),
  },
}).createMachine({
  id: 'gauntlet',
  context: ({ input }) => input,
  entry: 'summon',
  initial: 'nightfall',
  states: {
    nightfall: { entry: 'beginNight', always: 'meeting' },
    meeting: { entry: 'meetTroll', always: 'facing' },
    facing: {
      id: 'facing',
      on: { strike: 'striking', run: { target: 'dawn', actions: 'run' } },
    },
    striking: {
      entry: 'strike',
      always: [
        { guard: 'heroIsSlain', target: 'dawn', actions: 'loseGold' },
        { guard: 'trollIsFelled', target: 'looting' },
        { target: 'facing' },
      ],
    },
    looting: {
      entry: 'loot',
      always: [{ guard: 'caveIsEmpty', target: 'dawn', actions: 'walkOut' }, { target: 'meeting' }],
    },
    dawn: {
      always: [
        { guard: 'targetIsMet', target: 'paid' },
        { guard: 'targetIsOutOfReach', target: 'short' },
        { target: 'camp' },
      ],
    },
    camp: { id: 'camp', on: { goIn: 'nightfall' } },
    paid: { id: 'paid', type: 'final', tags: 'won', entry: 'pay' },
    short: { id: 'short', type: 'final', tags: 'lost', entry: 'fallShort' },
  },
});
