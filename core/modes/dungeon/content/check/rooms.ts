import { didYouMean } from '../../../../content/nearest';
import type { Finding } from '../../../../content/schema-findings';
import { placeOf } from '../atlas';
import { HERO_FIGURES, isHeroFigure } from '../../classic/conditions';
import { stopsAround } from '../../classic/routes';
import { fault, type Inspection } from './inspection';
import { clausesOf } from './sites';
import { MOST_SUGGESTIONS } from './structure';

export function unknownCounters({ sites }: Inspection): Finding[] {
  const added = sites.flatMap(({ effect, path }) =>
    Object.keys(effect.add ?? {}).map((name) => ({ name, path: [...path, 'add', name] })),
  );
  const known = new Set([...HERO_FIGURES, ...added.map(({ name }) => name)]);
  const asked = [...new Set(sites.map(({ gate }) => gate))]
    .flatMap(clausesOf)
    .flatMap(({ clause, path }) =>
      (['atLeast', 'below'] as const).flatMap((key) =>
        Object.keys(clause[key] ?? {}).map((name) => ({ name, path: [...path, key, name] })),
      ),
    );
  return [
    ...added
      .filter(({ name }) => isHeroFigure(name))
      .map(({ name, path }) =>
        fault(path, `"${name}" is the hero's own, and no name for a counter.`),
      ),
    ...asked
      .filter(({ name }) => !known.has(name))
      .slice(0, MOST_SUGGESTIONS)
      .map(({ name, path }) => {
        const advice =
          didYouMean(name, known) || ` Write "add: { ${name}: 1 }" in a choice or an event.`;
        return fault(path, `Nothing adds to the counter "${name}".${advice}`);
      }),
  ];
}

/** A hero who gets past a monster without beating it needs somewhere to go. */
export function unsoundEscapes({ sites }: Inspection): Finding[] {
  return sites
    .filter(
      ({ cause, room }) => (cause === 'flight' || cause === 'defeat') && room.choices.length === 0,
    )
    .filter(({ effect }) => (effect.goto ?? effect.end) === undefined)
    .map(({ path }) =>
      fault(path, 'This leaves the hero in a room with no choices. Give it "goto" or "end".'),
    );
}

/** A charted map is drawn, and read by the coach, from left to right. */
export function unsoundCharts({ campaign, rooms }: Inspection): Finding[] {
  return rooms.flatMap(({ room: { id, sign, map }, path }) => {
    if (!sign) return [];
    const stops = stopsAround({ room: id }, campaign);
    const stop = stops.get(id);
    if (!stop) {
      const { name } = placeOf(campaign, id).dungeon;
      return [
        fault(
          [...path, 'sign'],
          `Only a charted map shows a sign. Add "charted: true" to "${name}".`,
        ),
      ];
    }
    if (!map)
      return [
        fault([...path, 'sign'], 'A room with a sign needs its place: add "map: [column, row]".'),
      ];
    const twin = [...stops.values()].find(
      ({ column, row }) => column === stop.column && row === stop.row,
    );
    if (twin && twin !== stop)
      return [fault([...path, 'map'], `Room "${twin.id}" already has this place on the map.`)];
    const behind = stop.next.find(
      (next) => (placeOf(campaign, next).room.map?.[0] ?? Infinity) <= stop.column,
    );
    return behind === undefined
      ? []
      : [
          fault(
            [...path, 'map'],
            `A charted map leads only to the right, but "${id}" leads to "${behind}".`,
          ),
        ];
  });
}
