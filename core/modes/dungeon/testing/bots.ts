import { setUp } from '../../../game/game';
import { playOut, type Played } from '../../../game/play-out';
import { seedRandom, takeDice } from '../../../game/random';
import type { Move } from '../../../game/setup';
import { endingOf, itemOf, placeOf } from '../content/atlas';
import type { Campaign, Choice, Effect } from '../content/campaign';
import { ruleOfThumb } from '../classic/coach/tactics';
import { countdown } from '../classic/commands';
import { carried, sheetOf } from '../classic/hero';
import { dungeon } from '../mode';
import { ATTACK, moveToChoose, moveToUse } from '../classic/moves';
import type { DungeonSetup, Position } from '../classic/position';
import { possibleChoices, type OpenChoice } from '../classic/rules';

/** Both walk the dungeon in the same way. The reckless one only attacks, and drinks or throws nothing. */
export type Temper = 'careful' | 'reckless';

export type Run = Played<Position>;

const LONGEST_RUN = 3000;

/** Stands in for reading the clues: the bots know which choices hurt at once, and nothing further. */
function isTrap(choice: Choice, campaign: Campaign): boolean {
  const hurts = ({ hp = 0, end }: Effect): boolean =>
    hp < 0 || (end !== undefined && endingOf(campaign, end).outcome !== 'won');
  return hurts(choice) || (choice.roll !== undefined && hurts(choice.roll.fail));
}

/** How much a choice that stays in the room is worth; 0 for one to leave alone. */
function appeal({ choice, isSpent }: OpenChoice, { hero }: Position, campaign: Campaign): number {
  if (isSpent || choice.goto || choice.end) return 0;
  if (!choice.cost) return choice.once || choice.take ? 4 : 0;
  const { weapon, armour } = sheetOf(hero, campaign);
  const item = choice.give?.[0] === undefined ? undefined : itemOf(campaign, choice.give[0]);
  if (item?.kind === 'weapon') return weapon?.kind === 'weapon' && weapon.ap >= item.ap ? 0 : 3;
  if (item?.kind === 'armour') return armour?.kind === 'armour' && armour.dp >= item.dp ? 0 : 3;
  return item?.kind === 'potion' ? item.hp / choice.cost : 0;
}

/** Side rooms come first, then the way on, then an ending, and a fight last of all. */
function reluctance({ goto, end }: Choice, { room }: Position, campaign: Campaign): number {
  if (goto === undefined) return end === undefined ? 0 : 1.2;
  const { choices, fight } = placeOf(campaign, goto).room;
  if (fight) return 1.5;
  return choices.some((way) => way.goto === room) ? 0 : 1;
}

function explorer(setup: DungeonSetup): (position: Position) => Move {
  const { seed, content: campaign } = setup;
  const dice = takeDice(seedRandom(`bot ${seed}`));
  const taken = new Map<Choice, number>();
  return (position) => {
    const open = dice.shuffle(possibleChoices(position, setup));
    const safe = open.filter(({ choice }) => !isTrap(choice, campaign));
    const worth = (each: OpenChoice): number =>
      appeal(each, position, campaign) ||
      -2 * (taken.get(each.choice) ?? 0) - reluctance(each.choice, position, campaign);
    const wanted = safe.filter(
      (each) => !each.choice.cost || each.choice.goto || appeal(each, position, campaign) > 0,
    );
    const [best] = (wanted.length > 0 ? wanted : open).sort((a, b) => worth(b) - worth(a));
    if (!best) throw new Error(`No choice in ${position.room}.`);
    taken.set(best.choice, (taken.get(best.choice) ?? 0) + 1);
    return moveToChoose(best.index);
  };
}

function potionToDrink({ phase, hero }: Position, campaign: Campaign): Move | undefined {
  const fitting = carried(hero, campaign, 'potion').find(
    ({ item }) => hero.hp + item.hp <= hero.maxHp && hero.hp <= hero.maxHp / 2,
  );
  return phase === 'exploring' && fitting ? moveToUse(fitting.item) : undefined;
}

/** `missesIn` names a dungeon in which the bot lets every clock run out. */
export function runBot(temper: Temper, seed: string, { missesIn = 0 } = {}): Run {
  const setup = setUp(dungeon, seed) as DungeonSetup;
  const { content } = setup;
  const explore = explorer(setup);
  const pick = (position: Position): Move => {
    const late = countdown(position, setup)?.move;
    if (late && placeOf(content, position.room).depth === missesIn) return late;
    if (temper === 'reckless') return position.fight ? ATTACK : explore(position);
    if (position.fight) return ruleOfThumb(position, content);
    return potionToDrink(position, content) ?? explore(position);
  };
  return playOut(dungeon, setup, pick, LONGEST_RUN);
}
