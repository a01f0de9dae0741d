import { chanceBy, prospectOf, type Outset, type Plan, type Prospect } from './estimate';
import type { Aim, Stop, Survey } from './survey';

/** Enough for any generated expedition, and it bounds the time that a hint takes in the largest of all. */
const MOST_CHANGES = 30;
/** A change must leave less than this share of the odds. */
const LEAST_GAIN = 0.998;
/** Odds from which even a plan that outruns the daylight may be a step forward. */
const HOPELESS = 1e6;
/** A stop is tried at this many places in a plan: those that add the fewest steps. */
const PLACES_TRIED = 2;
const TOURS_TRIED = 2;
const MOST_ORDERED = 5;

/** A plan that was made for an earlier moment, in this survey's terms. */
function carriedOver(survey: Survey, plan: Plan): Plan[] {
  if (survey.aims.includes(plan.aim)) return [plan];
  const {
    aim: { goal },
    stops,
  } = plan;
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
    const before = stops[place - 1]?.room ?? start;
    const after = stops[place]?.room ?? aim.goal;
    detours.push(legs(before, room).steps + legs(room, after).steps - legs(before, after).steps);
  }
  const places: number[] = [];
  while (places.length < Math.min(PLACES_TRIED, detours.length)) {
    const place = detours.indexOf(Math.min(...detours));
    detours[place] = Infinity;
    places.push(place);
  }
  return places;
}

function stepsOf({ legs }: Survey, start: number, { aim, stops }: Plan): number {
  let room = start;
  let steps = 0;
  for (const stop of stops) {
    steps += legs(room, stop.room).steps;
    room = stop.room;
  }
  return steps + legs(room, aim.goal).steps;
}

function beats(one: Prospect, other: Prospect): boolean {
  return one.shortfall === other.shortfall
    ? one.odds < other.odds * LEAST_GAIN
    : one.shortfall < other.shortfall;
}

function isNeeded({ needed }: Aim, { room }: Stop): boolean {
  return needed.some((stop) => stop.room === room);
}

/** Keeps making the best single change: a stop added, dropped or moved, or the first few reversed. */
function improved(survey: Survey, outset: Outset, plan: Plan): Prospect {
  const { aim } = plan;
  let best = prospectOf(survey, outset, plan);
  let before = best;
  const helps = (stops: readonly Stop[]): boolean => {
    const isSound = before.shortfall === 0 && before.odds < HOPELESS;
    if (isSound && stepsOf(survey, outset.room, { aim, stops }) > outset.daylight) return false;
    const changed = prospectOf(survey, outset, { aim, stops });
    if (beats(changed, best)) best = changed;
    return beats(changed, before);
  };
  const mayHelp = (stop: Stop): boolean => {
    const others = before.stops.filter(({ room }) => room !== stop.room);
    let found = before.stops.includes(stop) && !isNeeded(aim, stop) && helps(others);
    for (const place of placesFor(survey, outset.room, { aim, stops: others }, stop.room)) {
      if (before.stops[place] !== stop && helps(others.toSpliced(place, 0, stop))) found = true;
    }
    return found;
  };
  // Stops that were no help are left out until the rest are used up, which saves most of the work.
  let hopeful = survey.stops;
  for (let changes = 0; changes < MOST_CHANGES; changes++) {
    const isThorough = hopeful === survey.stops;
    hopeful = hopeful.filter(mayHelp);
    for (let end = 2; isThorough && end <= before.stops.length; end++) {
      helps([...before.stops.slice(0, end).reverse(), ...before.stops.slice(end)]);
    }
    if (best === before && isThorough) break;
    if (best === before) hopeful = survey.stops;
    before = best;
  }
  return best;
}

/** Starts with the challenges that cost the fewest steps, so that a plan fits the daylight if any does. */
function filledOut(survey: Survey, outset: Outset, plan: Plan): Plan {
  if (prospectOf(survey, outset, plan).shortfall === 0) return plan;
  const longer = survey.stops
    .filter((stop) => stop.deed === 'beat' && !plan.stops.some(({ room }) => room === stop.room))
    .map((stop) => {
      const [place = 0] = placesFor(survey, outset.room, plan, stop.room);
      const fuller = { aim: plan.aim, stops: plan.stops.toSpliced(place, 0, stop) };
      return { fuller, steps: stepsOf(survey, outset.room, fuller) };
    });
  const [shortest] = longer.sort((one, other) => one.steps - other.steps);
  return shortest ? filledOut(survey, outset, shortest.fuller) : plan;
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

function bestFirst(prospects: Prospect[]): Prospect[] {
  return prospects.sort((one, other) => one.shortfall - other.shortfall || one.odds - other.odds);
}

/** The best plans that can be made from nothing, best first. */
export function freshPlans(survey: Survey, outset: Outset): Prospect[] {
  const seeds = survey.aims.flatMap((aim) => tours(survey, outset.room, aim));
  return bestFirst(seeds.map((plan) => improved(survey, outset, filledOut(survey, outset, plan))));
}

/** The best plan that can be made from earlier ones. Only the most promising of them is worked on. */
export function revised(
  survey: Survey,
  outset: Outset,
  earlier: readonly Plan[],
): Prospect | undefined {
  const current = earlier.flatMap((plan) => carriedOver(survey, plan));
  const [best] = bestFirst(
    current.map((plan) => prospectOf(survey, outset, filledOut(survey, outset, plan))),
  );
  return best && improved(survey, outset, best);
}

/** The chance of winning by the best of some plans, unchanged, from any outset. */
export function appraiser(
  survey: Survey,
  plans: readonly (Plan | undefined)[],
): (outset: Outset) => number {
  const current = plans.flatMap((plan) => (plan ? carriedOver(survey, plan) : []));
  return (outset) =>
    Math.max(0, ...current.map((plan) => chanceBy(prospectOf(survey, outset, plan))));
}

/** A plan's stops with the fights that lie between them. */
export function allStops({ legs, bouts, bars }: Survey, { from, stops, aim }: Prospect): Stop[] {
  const met = [...stops, undefined].flatMap((stop, place) => [
    ...legs(stops[place - 1]?.room ?? from, stop?.room ?? aim.goal).fights.map(
      (room) => bouts[room],
    ),
    stop,
  ]);
  return [...new Set([bars[from] ? bouts[from] : undefined, ...met])].filter(
    (stop) => stop !== undefined,
  );
}
