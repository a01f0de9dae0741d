import { sumBy } from 'es-toolkit';
import type { Creature, Enhancement, Room, World } from '../../content/world';

// The audit's own search for a win. It plays a part of the rules, so what it finds the game allows.

type Links = Map<Room, Room[]>;
type Goal = Extract<Room, { type: 'goal' }>;

export function linksOf(rooms: readonly Room[]): Links {
  const areJoined = (one: Room, other: Room): boolean => {
    const down = other.row - one.row;
    const across = other.column - one.column;
    if (Math.abs(down) + Math.abs(across) !== 1) return false;
    const [near, far] = down === 0 ? (['east', 'west'] as const) : (['south', 'north'] as const);
    const [first, second] = down + across > 0 ? [one, other] : [other, one];
    return !first.walls?.includes(near) && !second.walls?.includes(far);
  };
  return new Map(rooms.map((room) => [room, rooms.filter((to) => areJoined(room, to))]));
}

/** The shortest way to each room that can be entered. */
export function waysFrom(
  links: Links,
  start: Room,
  isBarred: (room: Room) => boolean,
): Map<Room, Room[]> {
  const found = new Map<Room, Room[]>([[start, []]]);
  for (const [room, way] of found) {
    if (room !== start && (room.type === 'goal' || isBarred(room))) continue;
    for (const next of links.get(room) ?? []) if (!found.has(next)) found.set(next, [...way, next]);
  }
  return found;
}

export function opens(goal: Goal, done: readonly Room[]): boolean {
  const names = done.map(({ name }) => name);
  return (
    done.filter((room) => 'creature' in room).length >= goal.challenges &&
    [...(goal.beaten ?? []), ...(goal.fetch ?? []).map(({ from }) => from)].every((name) =>
      names.includes(name),
    )
  );
}

export function wordsOf(room: Room): Enhancement[] {
  return 'prize' in room ? [room.prize, ...(room.or ? [room.or] : [])] : [];
}

const BRANCHES = 4;
const MOST_TRIES = 300;

type Words = readonly Enhancement[];

function total(
  words: Words,
  key: 'damage' | 'health' | 'armour' | 'charge' | 'poison' | 'first' | 'riposte',
): number {
  return sumBy(words, (word) => word[key] ?? 0);
}

/**
 * The health that a fight costs with every roll going the hero's way. Not every effect is counted.
 * `mayThrow` is for a word that has been left out of `words`, and is kept only to be thrown.
 */
function luckyToll(hero: World['hero'], words: Words, foe: Creature, mayThrow = false): number {
  const { traits = [], rhythm = ['swipe', 'feint', 'wallop'] } = foe;
  const isMarked = (key: 'hunts' | 'charms'): boolean =>
    words.some((word) => word[key] && traits.includes(word[key]));
  const habits = traits.filter((trait) => !words.some(({ foils }) => foils === trait));
  const best = hero.damage + total(words, 'damage') + 10;
  const poison = total(words, 'poison');
  const armour = total(words, 'armour');
  const riposte = total(words, 'riposte');
  const plain = Math.floor(best * (isMarked('hunts') ? 1.5 : 1));
  const blows = [
    plain,
    habits.includes('airborne') ? plain : 2 * plain + total(words, 'charge'),
  ].map((blow) => Math.max(1, blow - (habits.includes('armoured') ? 4 : 0)));
  const thrown = Math.floor(
    best * (habits.includes('touchy') ? 2 : 1) * (habits.includes('thick-skinned') ? 0.5 : 1),
  );
  const sway = isMarked('charms') ? 2 : 3;
  const known = new Map<number, number>();

  function from(left: number, round: number, hasWord: boolean): number {
    const key = 2 * (1000 * round + left) + Number(hasWord);
    let least = known.get(key);
    if (least !== undefined) return least;
    const beat = rhythm[round % rhythm.length];
    const fury = habits.includes('furious') && left <= foe.health / 2 ? 1.5 : 1;
    const hurt = (weight: number): number =>
      Math.max(1, Math.round((foe.damage * weight * fury * sway) / 3) - armour);
    const exchange = (blow: number, wound: number, keepsWord = hasWord): number => {
      const after = Math.max(round < 2 ? 1 : 0, left - blow - poison);
      return after > 0
        ? wound + from(after, round + 1, keepsWord)
        : habits.includes('quick')
          ? wound
          : 0;
    };
    const weight = beat === 'wallop' ? 3 : beat === 'swipe' ? 1 : 0.5;
    const prickles = habits.includes('prickly') ? 2 : 0;
    const mayParry = beat === 'wallop' && rhythm.some((other) => other !== beat);
    least = Math.min(
      ...blows.map((blow, isCharge) => exchange(blow, hurt((1 + isCharge) * weight) + prickles)),
      mayParry ? exchange(riposte, hurt(habits.includes('sly') ? 2 : 1)) : Infinity,
      hasWord ? exchange(thrown, 0, false) : Infinity,
    );
    known.set(key, least);
    return least;
  }
  return from(Math.max(1, foe.health - total(words, 'first')), 0, mayThrow);
}

/** Whether a walk through these rooms wins in time. It opens and fights what it meets but for the `spared` jokers, and heals when it must. */
function winsBy(
  { hero, daylight = 0 }: World,
  walk: readonly Room[],
  goal: Goal,
  spared: readonly Room[],
): boolean {
  const met: Room[] = [];
  const hardest = walk
    .flatMap((room) => ('creature' in room ? [room.creature] : []))
    .sort((one, other) => other.health - one.health)[0];
  const fullWith = (words: Words): number => hero.health + total(words, 'health');
  const margin = (words: Words): number =>
    fullWith(words) - (hardest ? luckyToll(hero, words, hardest) : 0);
  let words: Words = [];
  let time = walk.length;
  let health = hero.health;
  let trifles = 0;
  for (const room of walk) {
    if (met.includes(room) || !('prize' in room) || room.type === 'puzzle') continue;
    met.push(room);
    if (spared.includes(room)) {
      trifles++;
      continue;
    }
    let toll = 'creature' in room ? luckyToll(hero, words, room.creature) : 0;
    if ('creature' in room && toll >= fullWith(words) && words.length > 0) {
      words = words.slice(0, -1);
      health = Math.min(health, fullWith(words));
      toll = luckyToll(hero, words, room.creature, true);
    }
    if (toll >= fullWith(words)) return false;
    for (; health <= toll && trifles > 0; trifles--)
      health = Math.min(fullWith(words), health + 15);
    for (; health <= toll; time += 3) health = Math.min(fullWith(words), health + 10);
    health -= toll;
    if (room.type === 'chest') time++;
    const held = words;
    const swords = wordsOf(room).flatMap((word) =>
      held.length < (hero.holds ?? 4)
        ? [[...held, word]]
        : [held, ...held.map((_old, place) => held.with(place, word))],
    );
    const margins = swords.map(margin);
    words = swords[margins.indexOf(Math.max(...margins))] ?? held;
    health = Math.min(health + (words.length === held.length ? 5 : 0), fullWith(words));
  }
  return (
    time <= daylight &&
    opens(
      goal,
      met.filter((room) => !spared.includes(room)),
    )
  );
}

function orders<Item>(items: readonly Item[]): Item[][] {
  if (items.length === 0) return [[]];
  return items.flatMap((item) =>
    orders(items.filter((other) => other !== item)).map((rest) => [item, ...rest]),
  );
}

/**
 * Looks for a walk that wins before nightfall, with the best rolls and no puzzle solved: round the rooms
 * that the goal names, and then with the nearest other prizes added one by one.
 */
export function canBeWon(world: World, links: Links, goal: Goal): boolean {
  const { rooms, daylight = 0 } = world;
  const ways = new Map(rooms.map((room) => [room, waysFrom(links, room, () => false)]));
  const wayBetween = (from: Room | undefined, to: Room): Room[] | undefined =>
    from && ways.get(from)?.get(to);
  const legsOf = (stops: readonly Room[]) =>
    [...stops, goal].map((stop, place) => wayBetween(stops[place - 1] ?? rooms[0], stop));
  const lengthOf = (stops: readonly Room[]): number =>
    sumBy(legsOf(stops), (leg) => leg?.length ?? Infinity);
  const shortestFirst = (tours: Room[][]): Room[][] =>
    tours
      .map((stops) => ({ stops, length: lengthOf(stops) }))
      .sort((one, other) => one.length - other.length)
      .map(({ stops }) => stops);

  let tries = 0;
  function search(stops: readonly Room[]): boolean {
    if (lengthOf(stops) > daylight || tries++ > MOST_TRIES) return false;
    const walk = legsOf(stops).flatMap((leg) => leg ?? []);
    const foes = [...new Set(walk.filter((room) => 'creature' in room))];
    const isShort = foes.length < goal.challenges;
    const spare = foes
      .filter(({ type }) => type === 'joker')
      .slice(0, foes.length - goal.challenges);
    if (!isShort && [[], spare].some((spared) => winsBy(world, walk, goal, spared))) return true;
    const longer = shortestFirst(
      rooms
        .filter(
          (room) =>
            ('creature' in room || (room.type === 'chest' && !isShort)) && !walk.includes(room),
        )
        // After the last stop, a word would come too late to help.
        .flatMap((room) => stops.map((_stop, place) => stops.toSpliced(place, 0, room))),
    );
    return longer.slice(0, BRANCHES).some(search);
  }
  const names = [...(goal.beaten ?? []), ...(goal.fetch ?? []).map(({ from }) => from)];
  return shortestFirst(orders(rooms.filter(({ name }) => names.includes(name)))).some((stops) => {
    tries = 0;
    return search(stops);
  });
}
