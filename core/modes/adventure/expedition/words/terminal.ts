import { joined, type Text } from '../../../../messages/text';
import { challengeAt, type World } from '../../content/world';
import { goalsOf, wantsOf } from '../../goal';
import { describeWants } from '../../words/descriptions';
import { errandTo } from '../errand';
import { offersIn } from '../offers';
import { isOver, isPicking, type ExpeditionSetup, type Position } from '../position';
import { describeCreature, describeToll } from './descriptions';
import { STATUS } from './messages';
import { sketchMap } from './sketch';

const indented = (text: Text): Text => joined(['  ', text], '');

function stillWanted(world: World, position: Position): Text[] {
  const { won, done, carried } = position;
  return goalsOf(world).flatMap(({ goal, index }) => {
    const wants = wantsOf(world, goal, won, done);
    const { daylight } = errandTo(world, index, position);
    const foes = wants.rooms.map((room) => {
      const { creature } = challengeAt(world, room);
      return STATUS.costs({
        who: describeCreature(creature),
        toll: describeToll(world, carried, creature),
      });
    });
    return [
      STATUS.wants({
        place: goal.name,
        wants: describeWants(world, wants) || STATUS.nothingMore,
        daylight,
      }),
      ...foes,
    ];
  });
}

/** An expedition cannot be played without its map, and the price of each move. */
export function status(position: Position, { content: world }: ExpeditionSetup): Text[] {
  if (isOver(position)) return [];
  const prices = offersIn(world, position).map(({ label, detail }) =>
    joined([label, detail], ': '),
  );
  const isAfoot = position.phase !== 'fighting' && !isPicking(position);
  const map = isAfoot
    ? [...sketchMap(world, position), STATUS.mapKey, ...stillWanted(world, position)]
    : [];
  return [...map, ...prices].map(indented);
}
