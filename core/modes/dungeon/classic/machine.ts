import { assertEvent, assign, setup } from 'xstate';
import { apply, tell, type ChartContext } from '../../../game/chart';
import { endingOf } from '../content/atlas';
import type { Campaign, Ending } from '../content/campaign';
import { spoken } from '../content/placeholders';
import * as battle from './battle/battle';
import { hasDiceLeft } from './battle/hand';
import { offers } from './commands';
import { moveToUse, type DungeonEvent } from './moves';
import { layOutPick, takePick } from './picks';
import type { DungeonSetup, Happening, Position, Result } from './position';
import { arrive, choose, hesitate, monsterWaits, possibleChoices, roomAt } from './rules';

type Context = ChartContext<DungeonSetup, Position, Happening>;
type Rule<Answer> = (position: Position, campaign: Campaign) => Answer;

function ask<Answer>({ position, setup }: Context, rule: Rule<Answer>): Answer {
  return rule(position, setup.content);
}

function follow(context: Context, rule: Rule<Result>): Result {
  return apply(context, ask(context, rule));
}

function endsAs({ position: { ending }, setup }: Context, outcome: Ending['outcome']): boolean {
  return ending !== undefined && endingOf(setup.content, ending).outcome === outcome;
}

function isOnOffer({ position, setup }: Context, move: string): boolean {
  return offers(position, setup).some((offer) => offer.move === move);
}

export const dungeonMachine = setup({
  types: { context: {} as Context, input: {} as Context, events: {} as DungeonEvent },
  guards: {
    heroIsDead: ({ context }) => context.position.hero.hp === 0,
    endsWell: ({ context }) => endsAs(context, 'won'),
    endsQuietly: ({ context }) => endsAs(context, 'drawn'),
    endsBadly: ({ context }) => endsAs(context, 'lost'),
    isBoundElsewhere: ({ context }) => context.position.bound !== undefined,
    monsterWaits: ({ context }) => ask(context, monsterWaits),
    hasNoChoice: ({ context }) => possibleChoices(context.position, context.setup).length === 0,
    roomIsTimed: ({ context }) => ask(context, roomAt).timer !== undefined,
    monsterIsDead: ({ context }) => context.position.fight?.hp === 0,
    isDecided: ({ context: { position } }) => position.hero.hp === 0 || position.fight?.hp === 0,
    isStalemate: ({ context }) => ask(context, battle.isStalemate),
    choiceIsOpen: ({ context, event }) =>
      event.type === 'choose' &&
      possibleChoices(context.position, context.setup).some(({ index }) => index === event.index),
    itemIsUsable: ({ context, event }) =>
      event.type === 'use' && isOnOffer(context, moveToUse({ id: event.item })),
    takesNoTurn: ({ context, event }) =>
      event.type === 'use' &&
      isOnOffer(context, moveToUse({ id: event.item })) &&
      battle.takesNoTurn(context.position, event.item, context.setup.content),
    hasDiceLeft: ({ context }) => hasDiceLeft(battle.fightOf(context.position)),
    mayDefend: ({ context }) => battle.fightOf(context.position).heroGuard === 0,
    mayFlee: ({ context }) => ask(context, roomAt).fight?.flee !== undefined,
    heroIsSpared: ({ context }) => ask(context, roomAt).fight?.lose !== undefined,
    isOwedAPick: ({ context }) => context.position.owed !== undefined,
    hasAPick: ({ context }) => context.position.pick !== undefined,
    itemIsLaidOut: ({ context, event }) =>
      event.type === 'take' && context.position.pick?.items.includes(event.item) === true,
  },
  actions: {
    open: assign(({ context }) => tell(context, { type: 'opened' })),
    arrive: assign(({ context }) => apply(context, arrive(context.position, context.setup))),
    choose: assign(({ context, event }) => {
      assertEvent(event, 'choose');
      return apply(context, choose(context.position, event.index, context.setup));
    }),
    spendItem: assign(({ context, event }) => {
      assertEvent(event, 'use');
      return follow(context, (now, campaign) => battle.spendItem(now, event.item, campaign));
    }),
    layOutPick: assign(({ context }) => follow(context, layOutPick)),
    takePick: assign(({ context, event }) => {
      assertEvent(event, 'take');
      return follow(context, (now, campaign) => takePick(now, event.item, campaign));
    }),
    hesitate: assign(({ context }) => follow(context, hesitate)),
    meetMonster: assign(({ context }) => follow(context, battle.meetMonster)),
    beginRound: assign(({ context }) => follow(context, battle.beginRound)),
    attack: assign(({ context }) => follow(context, battle.attack)),
    defend: assign(({ context }) => follow(context, battle.defend)),
    monsterActs: assign(({ context }) => follow(context, battle.monsterActs)),
    takeSpoils: assign(({ context }) => follow(context, battle.takeSpoils)),
    turnToFlee: assign(({ context }) => follow(context, battle.turnToFlee)),
    getAway: assign(({ context }) => follow(context, battle.getAway)),
    comeRound: assign(({ context }) => follow(context, battle.comeRound)),
    end: assign(({ context }) => {
      const { position, setup } = context;
      const { id, text } = endingOf(setup.content, position.ending ?? '');
      return tell(context, { type: 'ended', ending: id, ...spoken(text, position, setup.content) });
    }),
    die: assign(({ context }) => tell(context, { type: 'died' })),
    giveUp: assign(({ context }) =>
      tell(context, { type: context.position.fight ? 'stalemate' : 'stuck' }),
    ),
  },
}).createMachine({
  id: 'dungeon',
  context: ({ input }) => input,
  entry: 'open',
  initial: 'arriving',
  states: {
    arriving: { entry: 'arrive', always: 'takingStock' },
    takingStock: {
      id: 'takingStock',
      always: [
        { guard: 'heroIsDead', target: 'death' },
        { guard: 'endsWell', target: 'victory' },
        { guard: 'endsQuietly', target: 'retirement' },
        { guard: 'endsBadly', target: 'defeat' },
        { guard: 'isOwedAPick', target: 'layingOut' },
        { guard: 'isBoundElsewhere', target: 'arriving' },
        { guard: 'monsterWaits', target: 'battle' },
        { guard: 'hasNoChoice', target: 'deadEnd' },
        { guard: 'roomIsTimed', target: 'hurrying' },
        { target: 'exploring' },
      ],
    },
    layingOut: {
      entry: 'layOutPick',
      always: [{ guard: 'hasAPick', target: 'picking' }, { target: 'takingStock' }],
    },
    picking: {
      id: 'picking',
      on: { take: { guard: 'itemIsLaidOut', actions: 'takePick', target: 'takingStock' } },
    },
    exploring: {
      id: 'exploring',
      on: {
        choose: { guard: 'choiceIsOpen', actions: 'choose', target: 'takingStock' },
        use: { guard: 'itemIsUsable', actions: 'spendItem' },
      },
    },
    hurrying: {
      id: 'hurrying',
      tags: 'timed',
      on: {
        choose: { guard: 'choiceIsOpen', actions: 'choose', target: 'takingStock' },
        timeout: { actions: 'hesitate', target: 'takingStock' },
      },
    },
    battle: {
      entry: 'meetMonster',
      initial: 'squaringUp',
      states: {
        squaringUp: {
          always: [
            { guard: 'isDecided', target: 'decided' },
            { guard: 'isStalemate', target: '#deadEnd' },
            { target: 'heroTurn' },
          ],
        },
        heroTurn: {
          id: 'fighting',
          entry: 'beginRound',
          always: { guard: 'isDecided', target: 'decided' },
          on: {
            attack: { actions: 'attack', target: 'heroActed' },
            defend: { guard: 'mayDefend', actions: 'defend', target: 'heroActed' },
            use: [
              { guard: 'takesNoTurn', actions: 'spendItem', target: 'squaringUp' },
              { guard: 'itemIsUsable', actions: 'spendItem', target: 'heroActed' },
            ],
            flee: { guard: 'mayFlee', actions: 'turnToFlee', target: 'fleeing' },
          },
        },
        heroActed: {
          always: [
            { guard: 'isDecided', target: 'decided' },
            { guard: 'hasDiceLeft', target: 'heroTurn' },
            { target: 'monsterTurn' },
          ],
        },
        fleeing: {
          always: [
            { guard: 'isDecided', target: 'decided' },
            { actions: 'getAway', target: '#takingStock' },
          ],
        },
        decided: {
          always: [
            { guard: 'monsterIsDead', actions: 'takeSpoils', target: '#takingStock' },
            { guard: 'heroIsSpared', actions: 'comeRound', target: '#takingStock' },
            { target: '#death' },
          ],
        },
        monsterTurn: { entry: 'monsterActs', always: 'squaringUp' },
      },
    },
    victory: { id: 'victory', type: 'final', tags: 'won', entry: 'end' },
    retirement: { id: 'retirement', type: 'final', tags: 'drawn', entry: 'end' },
    defeat: { id: 'defeat', type: 'final', tags: 'lost', entry: 'end' },
    death: { id: 'death', type: 'final', tags: 'lost', entry: 'die' },
    // A player's file can leave the hero with nothing to do, in ways that no checker foresees.
    deadEnd: { id: 'deadEnd', type: 'final', tags: 'lost', entry: 'giveUp' },
  },
});
