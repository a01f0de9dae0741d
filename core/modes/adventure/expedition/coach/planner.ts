import { chanceOf, oddsAgainst, type Outset, type Plan } from './estimate';
import type { Aim, Stop, Survey } from './survey';

export interface Prospect extends Plan {
  readonly odds: number;
}

/** Enough for any generated expedition, and it bounds the time that a hint takes in the largest of all. */
const MOST_CHANGES = 16;
/** A stop is tried at this many places in a plan: those that add the fewest steps. */
const PLACES_TRIED = 2;
const TOURS_TRIED = 2;
const MOST_ORDERED = 5;

/** A plan that was made for an earlier moment, in this survey's terms. */
function carriedOver(survey: Survey, { aim: { goal }, stops }: Plan): Plan[] {
  const aim = survey.aims.find((each) => each.goal === goal);
  const kept = stops.flatMap(
    ({ room, deed }) => survey.stops.find((stop) => stop.room === room && stop.deed === deed) ?? [],
  );
  return aim ? [{ aim, stops: kept }] : [];
}

/** The places in a plan where going by way of a room adds least. */
function placesFor({ legs }: Survey, start: number, { aim, stops }: Plan, room: number): number[] {
  const detours: number[] = [];
  for (let place = 0; place <= stops.length; place++) {
    const [before, after] = [stops[place - 1]?.room ?? start, stops[place]?.room ?? aim.goal];
    detours.push(legs(before, room).steps + legs(room, after).steps - legs(before, after).steps);
  }
  const places = [];
  while (places.length < Math.min(PLACES_TRIED, detours.length)) {
    const place = detours.indexOf(Math.min(...detours));
    detours[place] = Infinity;
    places.push(place);
  }
  return places;
}

/** Keeps making the best single change: a stop added, dropped or moved, or a stretch reversed. */
function improved(survey: Survey, outset: Outset, plan: Plan): Prospect {
  const { aim } = plan;
  let best: Prospect = { ...plan, odds: oddsAgainst(survey, outset, plan) };
  const weigh = (stops: readonly Stop[]): void => {
    const odds = oddsAgainst(survey, outset, { aim, stops });
    if (odds < best.odds * 0.9999) best = { aim, stops, odds };
  };
  for (let changes = 0, before; before !== best && changes < MOST_CHANGES; changes++) {
    before = best;
    const { stops } = before;
    for (const stop of survey.stops) {
      const others = stops.filter(({ room }) => room !== stop.room);
      if (stops.includes(stop) && !aim.needed.some(({ room }) => room === stop.room)) weigh(others);
      for (const place of placesFor(survey, outset.room, { aim, stops: others }, stop.room)) {
        weigh(others.toSpliced(place, 0, stop));
      }
    }
    for (let end = 2; end <= stops.length; end++) {
      weigh([...stops.slice(0, end).reverse(), ...stops.slice(end)]);
    }
  }
  return best;
}

function orderings<Item>(items: readonly Item[]): Item[][] {
  if (items.length > MOST_ORDERED) return [[...items]];
  if (items.length === 0) return [[]];
  return items.flatMap((item, place) =>
    orderings(items.toSpliced(place, 1)).map((rest) => [item, ...rest]),
  );
}

/** The quickest ways round all that a goal names. Of equals, those that keep a fight for last. */
function tours({ legs }: Survey, start: number, aim: Aim): Plan[] {
  const lengthOf = (stops: readonly Stop[]): number =>
    [...stops.map(({ room }) => room), aim.goal].reduce(
      (sum, room, place) => sum + legs(stops[place - 1]?.room ?? start, room).steps,
      stops.at(-1)?.deed === 'beat' ? 0 : 1.5,
    );
  return orderings(aim.needed)
    .map((stops) => ({ stops, length: lengthOf(stops) }))
    .sort((one, other) => one.length - other.length)
    .slice(0, TOURS_TRIED)
    .map(({ stops }) => ({ aim, stops }));
}

/** The best plans that can be found, best first, from these earlier plans or else from nothing. */
export function plansFrom(survey: Survey, outset: Outset, earlier?: readonly Plan[]): Prospect[] {
  const seeds =
    earlier?.flatMap((plan) => carriedOver(survey, plan)) ??
    survey.aims.flatMap((aim) => tours(survey, outset.room, aim));
  return seeds
    .map((plan) => improved(survey, outset, plan))
    .sort((one, other) => one.odds - other.odds);
}

/** The chance of winning by the best of some plans, unchanged, from any outset. */
export function appraiser(survey: Survey, plans: readonly Plan[]): (outset: Outset) => number {
  const current = plans.flatMap((plan) => carriedOver(survey, plan));
  return (outset) =>
    chanceOf(Math.min(...current.map((plan) => oddsAgainst(survey, outset, plan))));
}
