import * as z from 'zod';
import { idField, wholeNumberField } from '../../content/fields';
import { applyEvent } from '../../modes/dungeon/classic/events';
import { levelOf, packOf, sheetOf } from '../../modes/dungeon/classic/hero';
import type { Position } from '../../modes/dungeon/classic/position';
import { atlasOf } from '../../modes/dungeon/content/atlas';
import { campaignSchema, type Campaign } from '../../modes/dungeon/content/campaign';
import { format } from '../../modes/dungeon/content/format';
import { isStory } from '../../modes/dungeon/content/story';
import { TIERS } from '../../modes/dungeon/descent/choices';
import { dungeon } from '../../modes/dungeon/mode';
import { fieldOf } from '../fields';
import { namedIn } from '../names';
import { itemsOf, valueAt, wholeNumberOf } from '../values';
import { PICTURES } from './common';
import { DUNGEON_HINTS } from './dungeon-hints';
import type { Kind, MapRules, TrialRules } from './kind';

const startSchema = z.strictObject({
  room: idField().optional(),
  give: z.array(idField()).max(50).optional(),
  level: wholeNumberField(1, 99).optional(),
  gp: wholeNumberField(0, 9999).optional(),
  mark: z.array(idField()).max(50).optional(),
  add: z.record(idField(), wholeNumberField(0, 9999)).optional(),
});

const trial: TrialRules<Campaign, Position> = {
  startSchema,
  start(usual, campaign, given) {
    const { room, give = [], level = 1, ...rest } = startSchema.safeParse(given).data ?? {};
    const { places, items } = atlasOf(campaign);
    const xp = campaign.levels.slice(0, level - 1).at(-1)?.xp;
    const effect = { ...rest, xp, give: give.filter((id) => items.has(id)) };
    const { position } = applyEvent(usual, effect, campaign);
    return { position: room && places.has(room) ? { ...position, room } : position };
  },
  roomOf: ({ room }) => room,
  readings({ hero, marks, counters = {} }, campaign) {
    const { ap, dp } = sheetOf(hero, campaign);
    const pack = packOf(hero, campaign).map(({ item, count }) =>
      count > 1 ? `${item.name} ×${count}` : item.name,
    );
    const figures = [
      ['Health', `${hero.hp} of ${hero.maxHp}`],
      ['Strength', String(ap)],
      ['Armour', String(dp)],
      ['Gold', String(hero.gp)],
      ['Level', String(levelOf(hero.xp, campaign))],
    ] as const;
    return [
      ...figures.filter(([label]) => !isStory(campaign) || (label === 'Gold' && hero.gp > 0)),
      ['Pack', pack.join(', ')],
      ['Marks', marks.join(', ')],
      ...Object.entries(counters).map(([name, count]) => [name, String(count)] as const),
    ];
  },
};

const map: MapRules = {
  firstSquare: 0,
  squareOf(room) {
    const [column, row] = itemsOf(valueAt(room, ['map'])).map(wholeNumberOf);
    return column === undefined || row === undefined ? undefined : [column, row];
  },
  keysFor: (square) => ({ map: square }),
  linksOf: (room) => namedIn(dungeonKind, room, 'room'),
  noteOn(room) {
    const isShop = itemsOf(valueAt(room.value, ['choices'])).some((each) =>
      valueAt(each, ['cost']),
    );
    const notes = [
      room.path[1] === 0 && room.path[3] === 0 && 'start',
      namedIn(dungeonKind, room, 'monster').length > 0 && 'fight',
      isShop && 'shop',
      /^(true|yes)$/i.test(String(valueAt(room.value, ['conversation']))) && 'talk',
      namedIn(dungeonKind, room, 'ending').length > 0 && 'end',
    ];
    return notes.filter(Boolean).join(' · ');
  },
  choiceTo: (id, label) => ({ label, goto: id }),
};

export const dungeonKind: Kind = {
  name: 'dungeon',
  mode: dungeon,
  schema: campaignSchema,
  format,
  field: fieldOf(campaignSchema),
  hints: DUNGEON_HINTS,
  verbs: { has: 'item', lacks: 'item' },
  sorts: [
    { noun: 'floor', plural: 'Floors', list: 'dungeons', id: 'name' },
    { noun: 'room', plural: 'Rooms', list: 'dungeons.rooms', id: 'id', title: 'name' },
    { noun: 'monster', plural: 'Monsters', list: 'monsters', id: 'id', title: 'name' },
    { noun: 'item', plural: 'Items', list: 'items', id: 'id', title: 'name' },
    { noun: 'pool', plural: 'Pools', list: 'pools', id: 'id' },
    { noun: 'ending', plural: 'Endings', list: 'endings', id: 'id', title: 'title' },
    PICTURES,
  ],
  pages: ['hero', 'levels', 'wording'],
  firstPage: ['dungeons', 0, 'rooms', 0],
  origins: [
    { label: 'The Long Way Out', options: {} },
    ...TIERS.map((descent) => ({
      label: `A newly generated Descent: tier ${descent}`,
      options: { descent },
    })),
  ],
  map,
  trial,
};
