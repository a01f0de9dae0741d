import type { Dice } from '../../../game/random';
import type { Choice, Dungeon, Effect, Item, Monster, Room, Sign } from '../content/campaign';
import type { Rank } from './bestiary';
import {
  RELICS,
  type Boss,
  type Denizen,
  type Floor,
  type Tale,
  type TaleChoice,
} from './content/parts';
import { markOfEvent } from './discoveries';
import type { Spot } from './floor-plan';
import { comforts, wares } from './services';
import type { TierRules } from './tiers';

/** What a floor is furnished from. */
export interface Order {
  readonly floor: Floor;
  /** Begins the id of each of its rooms. */
  readonly prefix: string;
  /** How hard its monsters are: 0 on the first floor of a Descent, and 2 on the last. */
  readonly depth: number;
  readonly terms: TierRules;
  readonly boss: Boss;
  monsterOf(denizen: Denizen, rank: Rank): Monster;
  /** For the merchant to sell. */
  readonly relics: readonly Item[];
  readonly arrival: Pick<Room, 'text' | 'events'>;
  /** What follows the last stop. */
  readonly exit: Effect;
}

const RELICS_IN_A_SHOP = 3;
const DROPPED_IN_FLIGHT = 15;

const DESTINATIONS: Record<Sign, string> = {
  stairs: 'the way out',
  fight: 'a fight',
  elite: 'a hard fight',
  event: 'an event',
  shop: 'the merchant',
  rest: 'a rest',
  boss: 'the boss',
};

export function roomIdOf(prefix: string, { column, row }: Pick<Spot, 'column' | 'row'>): string {
  return `${prefix}-${column}-${row}`;
}

/** Deals from a shuffled deck, and goes round again when it runs out. */
function dealer<Card>(cards: readonly Card[], dice: Dice): () => Card {
  let deck: Card[] = [];
  return () => {
    if (deck.length === 0) deck = dice.shuffle(cards);
    return deck.pop() as Card;
  };
}

/** Where it can, it gives each fight a monster that no way to it has passed. */
function cast(spots: readonly Spot[], { floor, boss }: Order, dice: Dice): Map<Spot, Denizen> {
  const queues: Partial<Record<Sign, Denizen[]>> = {
    fight: dice.shuffle(floor.monsters),
    elite: dice.shuffle(floor.elites),
    boss: [boss],
  };
  const denizens = new Map<Spot, Denizen>();
  const passed = new Map<Spot, Denizen[]>();
  for (const spot of spots) {
    const queue = queues[spot.sign] ?? [];
    const met = passed.get(spot) ?? [];
    const chosen = queue.splice(
      Math.max(
        0,
        queue.findIndex((each) => !met.includes(each)),
      ),
      1,
    );
    queue.push(...chosen);
    if (chosen[0]) denizens.set(spot, chosen[0]);
    for (const next of spot.next) {
      passed.set(next, [...new Set([...(passed.get(next) ?? []), ...met, ...chosen])]);
    }
  }
  return denizens;
}

/** A choice that would be certain death is not offered. */
function survivable(choice: Choice): Choice {
  const { hp = 0 } = choice;
  return hp < 0 ? { ...choice, if: { ...choice.if, atLeast: { hp: 1 - hp } } } : choice;
}

/** Turns a plan into rooms, and gives the monsters that they hold. */
export function furnish(
  spots: readonly Spot[],
  order: Order,
  dice: Dice,
): { dungeon: Dungeon; monsters: Monster[] } {
  const { floor, prefix, depth, terms, exit } = order;
  const denizens = cast(spots, order, dice);
  const monsters = new Map<string, Monster>();
  const nextTale = dealer(floor.tales, dice);
  const nextFork = dealer(floor.forks, dice);
  const nextRelic = dealer(order.relics, dice);

  function waysFrom(spot: Spot): Choice[] {
    return spot.next.map((next) => {
      const slope = spot.next.length === 1 ? 0 : Math.sign(next.row - spot.row);
      const name = denizens.get(next)?.name;
      const label = `${['Up', 'On', 'Down'][slope + 1] ?? ''} to ${DESTINATIONS[next.sign]}`;
      return { label: name ? `${label}: ${name}` : label, goto: roomIdOf(prefix, next) };
    });
  }

  function lair(id: string, denizen: Denizen, rank: Rank, win: Effect, otherwise = {}): Room {
    monsters.set(denizen.id, order.monsterOf(denizen, rank));
    const fight = { monster: denizen.id, win: { say: denizen.epitaph, ...win }, ...otherwise };
    return { id, ...denizen.lair, events: [], fight, choices: [] };
  }

  function fightAt(spot: Spot, id: string, denizen: Denizen): Room {
    if (spot.sign === 'boss') return lair(id, denizen, 'boss', exit);
    const flee = { say: 'You get past, shedding small change.', gp: -DROPPED_IN_FLIGHT };
    const [rank, prize] =
      spot.sign === 'elite' ? (['elite', { pick: RELICS }] as const) : (['fight', {}] as const);
    return { ...lair(id, denizen, rank, prize, { flee }), choices: waysFrom(spot) };
  }

  function taleAt(id: string, goto: string, { id: tale, choices, ...scene }: Tale): Room[] {
    const brawlId = `${id} brawl`;
    const choiceOf = ({ brawl, ...choice }: TaleChoice): Choice =>
      survivable({ ...choice, goto: brawl ? brawlId : goto });
    const brawls = choices.flatMap(({ brawl }) => brawl ?? []);
    return [
      { id, ...scene, events: [{ mark: [markOfEvent(tale)] }], choices: choices.map(choiceOf) },
      ...brawls.map(({ foe, win, lose }) =>
        lair(brawlId, foe, 'fight', { ...win, goto }, lose && { lose: { ...lose, goto } }),
      ),
    ];
  }

  /** A stop with choices of its own is followed by a fork, which holds the ways on. */
  function visitAt(spot: Spot, id: string): Room[] {
    const goto = `${id} fork`;
    const fork: Room = {
      id: goto,
      name: 'The way on',
      art: 'corridor',
      text: nextFork(),
      events: [],
      choices: waysFrom(spot),
    };
    const wording = spot.next.some(({ sign }) => sign === 'boss') ? 1 : 0;
    if (spot.sign === 'event') return [...taleAt(id, goto, nextTale()), fork];
    if (spot.sign === 'rest') {
      const choices = comforts(depth, terms).map((choice) => ({ ...choice, goto }));
      return [
        {
          id,
          name: 'A quiet corner',
          art: 'campfire',
          text: floor.rests[wording],
          events: [],
          choices,
        },
        fork,
      ];
    }
    const stock = wares(Array.from({ length: RELICS_IN_A_SHOP }, nextRelic), terms);
    const choices = [...stock, { label: 'Leave', goto }];
    return [
      { id, name: 'Mrs Oddment’s', art: 'toad', text: floor.shops[wording], events: [], choices },
      fork,
    ];
  }

  function roomsAt(spot: Spot): Room[] {
    const id = roomIdOf(prefix, spot);
    const denizen = denizens.get(spot);
    if (denizen) return [fightAt(spot, id, denizen)];
    if (spot.sign !== 'stairs') return visitAt(spot, id);
    return spot.next.length > 0
      ? [
          {
            id,
            name: 'Foot of the stairs',
            art: 'stairs',
            ...order.arrival,
            choices: waysFrom(spot),
          },
        ]
      : [
          {
            id,
            name: 'The way out',
            art: 'stairs',
            text: 'Stairs, going the right way for once.',
            events: [exit],
            choices: [],
          },
        ];
  }

  const rooms = spots.flatMap((spot) =>
    roomsAt(spot).map((room, index): Room =>
      index === 0 ? { ...room, sign: spot.sign, map: [spot.column, spot.row] } : room,
    ),
  );
  const { name, light } = floor;
  return { dungeon: { name, light, charted: true, rooms }, monsters: [...monsters.values()] };
}
