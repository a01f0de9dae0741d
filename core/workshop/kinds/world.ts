import * as z from 'zod';
import { textField } from '../../content/fields';
import { folded } from '../../game/words';
import { plain } from '../../messages/grammar';
import {
  isChallenge,
  roomAt,
  START,
  worldSchema,
  type World,
} from '../../modes/adventure/content/world';
import { strengthOf } from '../../modes/adventure/hero';
import { keysFrom } from '../../modes/adventure/keys';
import { exitsOf, roomNamed, routesFrom } from '../../modes/adventure/map';
import { adventure, format } from '../../modes/adventure/mode';
import { stepTowards } from '../../modes/adventure/moves';
import { SIZES, type Position } from '../../modes/adventure/position';
import { swordName } from '../../modes/adventure/words/descriptions';
import { fieldOf } from '../fields';
import { textOf, valueAt, wholeNumberOf } from '../values';
import { PICTURES } from './common';
import type { Kind, MapRules, TrialRules } from './kind';
import { WORLD_HINTS } from './world-hints';

const startSchema = z.strictObject({
  room: textField(60).optional(),
  finished: z.array(textField(60)).max(50).optional(),
});

function withPrizesOf(usual: Position, world: World, names: readonly string[]): Position {
  const rooms = new Set(names.flatMap((name) => roomNamed(world, name) ?? []));
  const done = [...rooms].filter((room) => 'prize' in roomAt(world, room));
  const carried = [...usual.carried, ...done];
  return {
    ...usual,
    done,
    carried,
    visited: [START, ...done],
    won: done.filter((room) => isChallenge(roomAt(world, room))),
    health: done.length > 0 ? strengthOf(world, carried).health : usual.health,
  };
}

const trial: TrialRules<World, Position> = {
  startSchema,
  start(usual, world, given) {
    const { room = '', finished = [] } = startSchema.safeParse(given).data ?? {};
    const routes = routesFrom(world, START, (each) => roomAt(world, each).type !== 'goal');
    const route = [START, ...(routes.get(roomNamed(world, room) ?? START) ?? [])];
    // A hero who starts behind a lock has been where its key is.
    const holders = route.flatMap((each) => roomAt(world, each).lock?.from ?? []);
    const position = withPrizesOf(usual, world, [...finished, ...holders]);
    // The hero steps in from next door, since entering is what sets a room's challenge off.
    const [goal, beside = START] = route.toReversed();
    const exit = exitsOf(world, beside).find(({ to }) => to === goal);
    const visited = [...new Set([...position.visited, ...route.slice(0, -1)])];
    const move = exit && stepTowards(exit.direction);
    return { position: { ...position, room: beside, from: beside, visited }, move };
  },
  roomOf: ({ room }, world) => roomAt(world, room).name,
  readings({ carried, health, won, done }, world) {
    const strength = strengthOf(world, carried);
    return [
      ['Health', `${health} of ${strength.health}`],
      ['Damage', String(strength.damage)],
      ['Armour', String(strength.armour)],
      ['Challenges won', String(won.length)],
      ['Carries', plain(swordName(world, carried))],
      ['Keys', keysFrom(world, done).join(', ')],
    ];
  },
};

const map: MapRules = {
  firstSquare: -99,
  squareOf(room) {
    const [column, row] = ['column', 'row'].map((key) => wholeNumberOf(valueAt(room, [key])));
    return column === undefined || row === undefined ? undefined : [column, row];
  },
  keysFor: ([column, row]) => ({ row, column }),
  linksOf: () => [],
  noteOn({ path, value }) {
    const note = path[1] === START ? 'start' : textOf(valueAt(value, ['type']));
    return valueAt(value, ['lock']) ? `${note} · locked` : note;
  },
};

export const worldKind: Kind = {
  name: 'world',
  mode: adventure,
  schema: worldSchema,
  format,
  field: fieldOf(worldSchema),
  hints: WORLD_HINTS,
  verbs: { done: 'room', visited: 'room' },
  sorts: [
    {
      noun: 'room',
      plural: 'Rooms',
      list: 'rooms',
      id: 'name',
      comparedAs: [folded],
      isPlaced: true,
    },
    {
      noun: 'region',
      plural: 'Regions',
      list: 'regions',
      id: 'name',
      needs: 'daylight',
      comparedAs: [folded],
    },
    PICTURES,
  ],
  pages: ['hero', 'wording'],
  firstPage: ['rooms', 0],
  origins: [
    { label: 'The Long Tuesday', options: {} },
    ...SIZES.map((size) => ({ label: `A ${size} world, newly generated`, options: { size } })),
    ...SIZES.map((size) => ({
      label: `A ${size} expedition, newly generated`,
      options: { expedition: size },
    })),
  ],
  map,
  trial,
};
