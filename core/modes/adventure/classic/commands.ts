import type { Offer, Parsed } from '../../../game/ruleset';
import { joined, type Text } from '../../../messages/text';
import { challengeAt, roomAt, roomOfType, type World } from '../content/world';
import { chanceToOpen, strengthOf } from '../hero';
import { keyTo } from '../keys';
import { describeLoss } from '../words/descriptions';
import { answerOffer, laughOffer, offer, wayOffers } from '../words/menu';
import { ACTIONS, THINGS } from '../words/messages';
import { parseAmong } from '../words/typing';
import { SAY } from './messages';
import { isOver, type AdventureSetup, type Position } from './position';
import { wantsTrifle } from './rules';
import { sightOf } from './sight';

function roomOffers(world: World, position: Position): Offer<Text>[] {
  const { room, carried } = position;
  switch (position.phase) {
    case 'atChest': {
      const chance = chanceToOpen(roomOfType(world, room, 'chest'), strengthOf(world, carried));
      return [offer(ACTIONS.labels.Open, ACTIONS.chance({ chance }))];
    }
    case 'atPuzzle':
      return [answerOffer()];
    case 'atJoker': {
      const loss = describeLoss(world, challengeAt(world, room), carried);
      return [
        laughOffer(world, position, SAY.gift),
        offer(ACTIONS.labels.Insult, joined([SAY.aFight, loss])),
      ];
    }
    default:
      return [];
  }
}

export function offers(position: Position, { content: world }: AdventureSetup): Offer<Text>[] {
  const { phase, room, from, visited, carried, trifles } = position;
  if (isOver(position)) return [];
  if (phase === 'fighting') {
    return [
      offer(ACTIONS.labels.Fight, describeLoss(world, challengeAt(world, room), carried)),
      offer(ACTIONS.labels.Abandon, SAY.backTo({ place: roomAt(world, from).name })),
    ];
  }
  const held = ACTIONS.youHave({ trifles: THINGS.trifles({ count: trifles }) });
  return [
    ...roomOffers(world, position),
    ...wayOffers(world, position, {
      keyTo: (to) => keyTo(world, to),
      ahead: (to) => (visited.includes(to) ? roomAt(world, to).name : SAY.unexplored),
    }),
    ...(wantsTrifle(world, position)
      ? [offer(ACTIONS.labels.Trifle, joined([SAY.restores, held]))]
      : []),
  ];
}

export function parse(line: string, position: Position, setup: AdventureSetup): Parsed {
  return parseAmong(line, position, setup, {
    offered: offers(position, setup),
    sight: sightOf(setup.content, position),
  });
}
