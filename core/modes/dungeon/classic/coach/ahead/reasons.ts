import { compact } from 'es-toolkit';
import { wordedOffers } from '../../../../../game/situation';
import { listed } from '../../../../../game/words';
import { plain } from '../../../../../messages/grammar';
import type { Comparison, Explanation } from '../../../../../study/coach';
import { itemOf, monsterIn, placeOf } from '../../../content/atlas';
import type { Campaign } from '../../../content/campaign';
import { fightOf, supposing } from '../../battle/battle';
import { shownMove } from '../../battle/bout';
import { hasDiceLeft } from '../../battle/hand';
import { offers } from '../../commands';
import { FLEE, toEvent } from '../../moves';
import type { Position } from '../../position';
import { isAtFork, stopsAround } from '../../routes';
import { THREATS } from '../../words/messages';
import { tenths, type DungeonMoment } from '../waste';
import { roughly, routeInWords } from './advice';
import { appraiserFor } from './appraisal';
import { prospectsInFight, type FightProspect } from './fight-prospects';
import { meanLoss } from './outlook';
import { prospectsInRoom, type Prospect } from './room-prospects';

// Every figure in a reason is one that the advice was worked out from.

const REAL_RISK = 0.05;

function compared<Tried extends { move: string }>(
  all: Tried[],
  { played, best }: Comparison,
): [Tried, Tried] {
  const [one, other] = [played, best].map(({ move }) => all.find((each) => each.move === move));
  if (!one || !other) throw new RangeError('That move was not on offer.');
  return [one, other];
}

function inOneRound(label: string, { move, dealt, taken }: FightProspect): string {
  const health =
    taken < 0 ? `leaves you ${tenths(-taken)} health up` : `costs you ${tenths(taken)} health`;
  return move === FLEE
    ? `${label} ${health}`
    : `${label} deals ${tenths(Math.max(0, dealt))} and ${health}`;
}

function howOften(chance: number): string {
  if (chance === 1) return 'every time';
  return chance === 0 ? 'never' : `${chance < 0.01 ? 'under 1%' : roughly(chance)} of the time`;
}

function inTheEnd(
  played: FightProspect,
  best: FightProspect,
  { best: { label } }: Comparison,
): string {
  if (played.move === FLEE) {
    return `Running gave up the gold, the experience and any prize of a fight that would have cost about ${tenths(best.cost)} health more.`;
  }
  if (played.death - best.death >= REAL_RISK) {
    return `Played out, you die ${howOften(played.death)} after your move, and ${howOften(best.death)} after ${label}.`;
  }
  return played.cost > best.cost
    ? `By the end of the fight, ${label} saves you about ${Math.max(1, Math.round(played.cost - best.cost))} health, or its worth in supplies.`
    : `Played out, ${label} leaves you better placed for what lies ahead.`;
}

export function explainRehearsed(moment: DungeonMoment, comparison: Comparison): Explanation {
  const { position, setup, points, at } = moment;
  const { hero, room } = position;
  const { name } = monsterIn(setup.content, room);
  const bout = supposing(position, setup.content);
  const moves = wordedOffers(offers(position, setup), setup).map(({ move }) => move);
  const [played, best] = compared(prospectsInFight(position, setup.content, moves), comparison);
  const dice = hasDiceLeft(bout);
  const shown = bout.stunned ? 'was stunned' : `had shown ${plain(THREATS[shownMove(bout)].name)}`;
  const focus = bout.sides.kit.mostFocus > 0 ? ` and ${bout.focus} focus` : '';
  const account = dice
    ? `At best, ${inOneRound(`a round with ${comparison.played.label}`, played)}; ${inOneRound(`one with ${comparison.best.label}`, best)}.`
    : `On average in this round, ${inOneRound(comparison.played.label, played)}; ${inOneRound(comparison.best.label, best)}.`;
  const began = points.findIndex((point) => point.position.fight && point.position.room === room);
  // A round takes a move for each of its dice.
  const round = points.slice(began, at + 1).filter((point) => !point.position.fight?.spent).length;
  return {
    where: `${name}, round ${round}`,
    reason: `${name} ${shown}, and you had ${hero.hp} health${focus}. ${account} ${inTheEnd(played, best, comparison)}${best.move === FLEE ? ' That outweighs the gold and the prize that fleeing gives up.' : ''}`,
    hint: `You have ${hero.hp} health${focus}. ${name} has ${fightOf(position).hp}. What does it do now, and what after that?`,
  };
}

/** What a relic, a skill or some training changes in the fights of this floor. */
function gainFrom(
  label: string,
  before: Position,
  { after }: Prospect,
  campaign: Campaign,
): string | undefined {
  if (!after) return undefined;
  const stops = [...stopsAround(before, campaign).values()];
  const saved = (isBoss: boolean): number => {
    const monsters = [
      ...new Set(
        stops.flatMap(({ sign, monster }) =>
          monster && (sign === 'boss') === isBoss ? monster : [],
        ),
      ),
    ];
    const [now = 0, then = 0] = [before, after].map(({ hero }) =>
      meanLoss(monsters, appraiserFor(hero, campaign)),
    );
    return Number(tenths(now - then));
  };
  const inFights = saved(false);
  const againstBoss = saved(true);
  const boss = stops.find(({ sign }) => sign === 'boss')?.monster;
  const saving = (amount: number): string =>
    amount < 0 ? `costs ${-amount} health` : `saves ${amount} health`;
  const health = after.hero.maxHp - before.hero.maxHp;
  if (inFights === 0 && againstBoss === 0) {
    if (!before.pick) return undefined;
    return health > 0
      ? `${label} adds ${health} health`
      : `${label} changes nothing in an ordinary fight on this floor`;
  }
  return `${label} ${saving(inFights)} in an average fight on this floor${boss ? `, and ${saving(againstBoss)} against ${boss.name}` : ''}`;
}

function joinedWithPrice(gain: string, { hero }: Position, { after }: Prospect): string {
  const health = hero.hp - (after?.hero.hp ?? hero.hp);
  const gold = hero.gp - (after?.hero.gp ?? hero.gp);
  const prices = compact([health > 0 && `${health} health`, gold > 0 && `${gold} gold`]);
  return prices.length > 0 ? `${gain}, but costs ${listed(prices)} now` : gain;
}

function stakes(played: Prospect, best: Prospect): string {
  return best.survival - played.survival >= REAL_RISK / 2
    ? `That made your chance of getting through this floor about ${roughly(played.survival)}, where it could have been ${roughly(best.survival)}.`
    : 'The better choice makes this floor little or no safer, but leaves you stronger for those below.';
}

function wayBy(label: string, prospect: Prospect): string {
  return `By “${label}” the best way runs ${routeInWords(prospect)}, and brings about ${Math.round(prospect.inHand)} health, counting potions, to its last stop`;
}

export function explainOnTheMap(
  { position, setup }: DungeonMoment,
  comparison: Comparison,
): Explanation {
  const campaign = setup.content;
  const { hp, maxHp, gp } = position.hero;
  const { name, depth } = placeOf(campaign, position.room);
  const prospects = compared(prospectsInRoom(position, setup), comparison);
  const open = wordedOffers(offers(position, setup), setup);
  const isFork =
    isAtFork(position, setup) && prospects.every(({ move }) => toEvent(move)?.type === 'choose');
  const account = (prospect: Prospect): string => {
    const { label = '', detail } = open.find(({ move }) => move === prospect.move) ?? {};
    if (isFork) return wayBy(label, prospect);
    const event = toEvent(prospect.move);
    if (event?.type === 'use' && prospect.after) {
      return `The ${itemOf(campaign, event.item).name} restores ${prospect.after.hero.hp - hp} health (${detail ?? ''})`;
    }
    const named = position.pick ? label : `“${label}”`;
    const gain = gainFrom(named, position, prospect, campaign);
    if (gain) return joinedWithPrice(gain, position, prospect);
    return detail ? `${named} meant: ${detail}` : `${named} brings nothing`;
  };
  const means = position.pick
    ? 'With what you already had:'
    : `You had ${hp} of ${maxHp} health, and ${gp} gold.`;
  const hint = isFork
    ? `You have ${hp} health. Follow each way to the end: what will it cost, and where can you mend?`
    : position.pick
      ? 'What do you do most in a fight? Which of these pays you for it?'
      : `You have ${hp} of ${maxHp} health. Look at the map: is it health or strength that you are short of?`;
  return {
    where: `Floor ${depth}, ${position.pick ? 'a pick' : name}`,
    reason: `${means} ${prospects.map(account).join('. ')}. ${stakes(...prospects)}`,
    hint,
  };
}
