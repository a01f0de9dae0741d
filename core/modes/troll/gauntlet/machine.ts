import { and, assertEvent, assign, not, setup } from 'xstate';
import { apply, tell, type ChartContext } from '../../../game/chart';
import type { Step } from '../../../game/setup';
import type { GauntletEvent } from './commands';
import { chiefOf, type Gauntlet } from './content';
import {
  isCrowned,
  nightsAfter,
  owedOf,
  tonight,
  type GauntletSetup,
  type Happening,
  type Position,
} from './position';
import {
  beginNight,
  buy,
  canBuy,
  die,
  isOutOfReach,
  loot,
  makeCamp,
  meetTroll,
  run,
  strike,
  walkOut,
} from './rules';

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
    crownIsWaiting: ({ context: { position, setup } }) =>
      chiefOf(setup.content) !== undefined && nightsAfter(position, setup.content) > 0,
    canBuy: ({ context: { position, setup }, event }) =>
      event.type === 'buy' && canBuy(position, setup.content, event.place),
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
    makeCamp: assign(by(makeCamp)),
    buy: assign(({ context, event }) => {
      assertEvent(event, 'buy');
      return apply(context, buy(context.position, context.setup.content, event.place));
    }),
    pay: assign(({ context }) =>
      tell(context, {
        type: 'paid',
        isCrowned: isCrowned(context.position, context.setup.content),
      }),
    ),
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
        { guard: and(['targetIsMet', not('crownIsWaiting')]), target: 'paid' },
        { guard: 'targetIsOutOfReach', target: 'short' },
        { target: 'camp', actions: 'makeCamp' },
      ],
    },
    camp: {
      id: 'camp',
      on: {
        goIn: 'nightfall',
        buy: { guard: 'canBuy', target: 'nightfall', actions: 'buy' },
        goHome: { guard: 'targetIsMet', target: 'paid' },
      },
    },
    paid: { id: 'paid', type: 'final', tags: 'won', entry: 'pay' },
    short: { id: 'short', type: 'final', tags: 'lost', entry: 'fallShort' },
  },
});
