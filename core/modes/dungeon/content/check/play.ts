import { braceFindings } from '../../../../content/brace-findings';
import { didYouMean } from '../../../../content/nearest';
import { pictureFaults } from '../../../../content/pictures';
import type { Finding } from '../../../../content/schema-findings';
import { endingOf, monsterIn } from '../atlas';
import { canHurt } from '../../classic/battle/blows';
import type { Campaign } from '../campaign';
import { timesNamed } from '../../classic/conditions';
import { vocabularyOf } from '../placeholders';
import { fault, warning, type Inspection } from './inspection';
import { idlePowers, unsoundItems } from './items';
import { unknownCounters, unsoundCharts, unsoundEscapes } from './rooms';
import { drawnBy, liveSites, prospectsOf } from './prospects';
import { clausesOf, survey, type RoomSites, type Site } from './sites';
import { MOST_SUGGESTIONS } from './structure';

function contradictions({ rooms, sites }: Inspection): Finding[] {
  const torn = sites
    .filter(({ effect }) => effect.goto !== undefined && effect.end !== undefined)
    .map(({ path }) =>
      fault([...path, 'end'], 'An event can have "goto" or "end", but not both. Remove one.'),
    );
  const misplaced = rooms.flatMap(({ room, path }) => [
    ...(room.timer && room.choices.length === 0
      ? [fault([...path, 'timer'], 'A timer needs choices to make before it runs out.')]
      : []),
    ...(room.conversation && room.sign
      ? [fault([...path, 'sign'], 'A conversation is not on the map, so it cannot have a sign.')]
      : []),
    ...room.choices.flatMap(({ again, once }, index) =>
      again && !once
        ? [
            fault(
              [...path, 'choices', index, 'again'],
              '"again" is only said by a choice with "once: true".',
            ),
          ]
        : [],
    ),
  ]);
  return [...torn, ...misplaced];
}

/** How many of each item all the events together can give. */
function supplyOf({ campaign, sites }: Inspection): Map<string, number> {
  const supply = new Map<string, number>();
  const add = (ids: readonly string[], count: number): void => {
    for (const id of ids) supply.set(id, (supply.get(id) ?? 0) + count);
  };
  add(campaign.hero.pack ?? [], 1);
  for (const { pick } of campaign.levels) add(drawnBy({ pick }, campaign), 1);
  for (const { effect, isOnce } of sites) {
    add([...(effect.give ?? []), ...drawnBy(effect, campaign)], isOnce ? 1 : Infinity);
  }
  return supply;
}

/** Items and marks that a condition waits for in vain. */
function neverGiven(inspection: Inspection): Finding[] {
  const { sites, prospects } = inspection;
  const given = supplyOf(inspection);
  const set = new Set(sites.flatMap(({ effect }) => effect.mark ?? []));
  const gates = new Map(sites.flatMap(({ gate, room }) => (gate ? [[gate, room] as const] : [])));
  let suggestions = MOST_SUGGESTIONS;
  const suggest = (mark: string): string =>
    (suggestions-- > 0 && didYouMean(mark, set)) || ` Add "mark: ${mark}" to a choice or an event.`;
  const clauses = [...gates].flatMap(([gate, room]) =>
    // An alternative may be out of reach, as long as another is not.
    clausesOf(gate).map((each, at) => ({
      ...each,
      isMet: at === 0 && prospects.rooms.has(room.id),
    })),
  );
  return clauses.flatMap(({ clause: condition, path, isMet }) => {
    const items = (condition.has ?? []).flatMap((id) => {
      const at = [...path, 'has'];
      if (!given.has(id))
        return [
          fault(
            at,
            `The item "${id}" is needed here, but never given. Make a choice give it: in a file, "give: ${id}".`,
          ),
        ];
      return isMet && !prospects.items.has(id)
        ? [
            fault(
              at,
              `The item "${id}" is needed here, but never given anywhere the hero can get to first.`,
            ),
          ]
        : [];
    });
    const marks = (['marked', 'unmarked'] as const).flatMap((key) =>
      (condition[key] ?? []).flatMap((mark) => {
        const at = [...path, key];
        if (!set.has(mark)) return [fault(at, `Nothing sets the mark "${mark}".${suggest(mark)}`)];
        return key === 'marked' && isMet && !prospects.marks.has(mark)
          ? [fault(at, `The mark "${mark}" is never set anywhere the hero can get to first.`)]
          : [];
      }),
    );
    return [...items, ...marks];
  });
}

function hopelessFights({ campaign, rooms, prospects }: Inspection): Finding[] {
  return rooms
    .filter(({ room }) => prospects.rooms.has(room.id) && !prospects.canWinIn(room))
    .filter(({ room }) => !room.fight?.flee && !room.fight?.lose)
    .map(({ room, path }) => {
      const monster = monsterIn(campaign, room.id);
      return fault(
        [...path, 'fight'],
        canHurt(monster, campaign.hero.dp, monster.pattern)
          ? `This fight can never be won: no hero who gets here can pierce the ${monster.dp} armour of "${monster.id}".`
          : `Neither side can ever hurt the other in this fight. Lower the armour of "${monster.id}", or raise its strength.`,
      );
    });
}

/** The clock can be turned off, so being late never counts as a way on. */
function exitsOf(each: RoomSites): Site[] {
  return liveSites(each).filter(
    ({ effect, cause }) => cause !== 'lateness' && (effect.goto ?? effect.end) !== undefined,
  );
}

function deadEnds({ rooms }: Inspection): Finding[] {
  return rooms
    .filter((each) => exitsOf(each).every(({ effect }) => effect.goto === each.room.id))
    .map(({ room, path }) =>
      fault(path, `Room "${room.id}" has no way on. Give it a choice with "goto" or "end".`),
    );
}

function unreachable({ rooms, prospects }: Inspection): Finding[] {
  return rooms
    .filter(({ room }) => !prospects.rooms.has(room.id))
    .map(({ room, path }) =>
      fault(
        path,
        `Nobody can reach room "${room.id}" from the start. Lead a choice to it with "goto: ${room.id}".`,
      ),
    );
}

/** Rooms that lead only to each other. */
function closedCircuits({ rooms }: Inspection): Finding[] {
  const exits = rooms.flatMap(exitsOf);
  const leadsOut = new Set(exits.flatMap(({ effect, room }) => (effect.end ? [room.id] : [])));
  for (const id of leadsOut) {
    for (const { effect, room } of exits) if (effect.goto === id) leadsOut.add(room.id);
  }
  return rooms
    .filter(({ room }) => !leadsOut.has(room.id))
    .map(({ room, path }) =>
      fault(path, `Room "${room.id}" has no way on: no path from it leads to an ending.`),
    );
}

function looseEnds({ campaign, rooms, prospects }: Inspection): Finding[] {
  const used = {
    items: prospects.items,
    monsters: new Set(rooms.map(({ room }) => room.fight?.monster)),
    endings: new Set([...prospects.sites].flatMap(({ effect }) => effect.end ?? [])),
  };
  const unused = (list: keyof typeof used, kind: string, verb: string): Finding[] =>
    campaign[list].flatMap(({ id }, index) =>
      used[list].has(id) ? [] : [warning([list, index], `The ${kind} "${id}" is never ${verb}.`)],
    );
  const canBeWon = [...used.endings].some((id) => endingOf(campaign, id).outcome === 'won');
  return [
    ...unused('items', 'item', 'given'),
    ...unused('monsters', 'monster', 'fought'),
    ...unused('endings', 'ending', 'reached'),
    ...(canBeWon ? [] : [warning(['endings'], 'No ending that can be reached is a win.')]),
  ];
}

function possibleTraps({ rooms }: Inspection): Finding[] {
  const mayStrand = ({ room }: RoomSites): boolean => {
    const last = room.events.at(-1);
    const goesOn = [
      last?.if || last?.once ? undefined : last,
      room.choices.length === 0 ? room.fight?.win : undefined,
    ];
    return (
      goesOn.every((effect) => (effect?.goto ?? effect?.end) === undefined) &&
      room.choices.every((choice) => choice.if || choice.cost || (choice.once && !choice.again))
    );
  };
  return rooms
    .filter(mayStrand)
    .map(({ room, path }) =>
      warning(
        path,
        `Room "${room.id}" has no choice that is always open. A hero left with none loses.`,
      ),
    );
}

/** A condition that names an item more often than all the events together can give it. */
function tooFewGiven(inspection: Inspection): Finding[] {
  const supply = supplyOf(inspection);
  return [...new Set(inspection.sites.flatMap(({ gate }) => gate ?? []))].flatMap(
    ({ condition, path }) =>
      [...new Set(condition.has)].flatMap((id) => {
        const needed = timesNamed(id, condition.has);
        const given = supply.get(id) ?? 0;
        const message = `"${id}" is named ${needed} times here, so the hero needs ${needed}, and can get only ${given}. Give more, or name it less often.`;
        return needed > given ? [warning([...path, 'has'], message)] : [];
      }),
  );
}

function placeholders({ campaign }: Inspection): Finding[] {
  return braceFindings(campaign, vocabularyOf(campaign));
}

/** Later stages would only repeat an earlier stage's faults as their consequences. */
const STAGES = [
  [
    ({ campaign }: Inspection) => pictureFaults(campaign),
    contradictions,
    unsoundItems,
    unsoundEscapes,
    unsoundCharts,
    unknownCounters,
    neverGiven,
    hopelessFights,
    deadEnds,
  ],
  [unreachable, closedCircuits],
  [looseEnds, possibleTraps, tooFewGiven, idlePowers, placeholders],
];

/** What would spoil a game in a campaign whose structure is sound. */
export function checkPlay(campaign: Campaign): Finding[] {
  const rooms = survey(campaign);
  const sites = rooms.flatMap((room) => room.sites);
  const inspection = { campaign, rooms, sites, prospects: prospectsOf(campaign, rooms) };
  const findings: Finding[] = [];
  for (const stage of STAGES) {
    findings.push(...stage.flatMap((check) => check(inspection)));
    if (findings.some(({ isSlip }) => !isSlip)) break;
  }
  return findings;
}
