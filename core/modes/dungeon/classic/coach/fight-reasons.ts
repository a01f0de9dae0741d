import type { Comparison, Explanation } from '../../../../study/coach';
import { percent } from '../../../../game/words';
import { plain } from '../../../../messages/grammar';
import { monsterIn } from '../../content/atlas';
import { fightOf } from '../battle/battle';
import { moveAt } from '../battle/blows';
import type { MonsterMove } from '../../content/campaign';
import { THREATS } from '../words/messages';
import { ATTACK, DEFEND } from '../moves';
import type { Fight, Hero } from '../position';
import { expectedReserves } from './exact';
import { effectOf } from './matchup';
import { roundOf, type Round } from './round';
import { tenths, type DungeonMoment } from './waste';

/** All that a reason may draw on: what was on the screen, and what the two actions do in one round. */
interface Facts {
  readonly name: string;
  readonly shown: MonsterMove;
  readonly hero: Hero;
  readonly fight: Fight;
  readonly played: Round;
  readonly best: Round;
}

/** A sentence, if this kind of reason is true of the position. */
type Reason = (facts: Facts) => string | undefined;

const LIKELY = 0.5;
const REAL_RISK = 0.1;

function doing({ move, item }: Round): string {
  if (!item) return move === ATTACK ? 'attacking' : 'defending';
  return `${item.kind === 'potion' ? 'drinking' : 'throwing'} the ${item.name}`;
}

function often(chance: number): string {
  return chance === 1 ? 'every time' : `${percent(chance)} of the time`;
}

function showing({ name, shown }: Facts): string {
  return shown === 'either'
    ? `${name} was as likely to attack as to defend`
    : `${name} had shown ${plain(THREATS[shown].name)}`;
}

function blowOf({ dealt }: Round): string {
  return dealt === 0 ? 'cannot get through' : `deals ${tenths(dealt)} on average`;
}

const spiltPotion: Reason = ({ played: { item, healed } }) => {
  const { heals } = effectOf(item);
  if (!item || heals - healed <= heals / 4) return undefined;
  return `You were only ${healed} health short of full, so ${heals - healed} of the ${item.name}’s ${heals} went to waste.`;
};

const missedKill: Reason = (facts) => {
  const { name, fight, played, best } = facts;
  if (best.kills < LIKELY || best.kills <= played.kills) return undefined;
  const instead =
    played.kills > 0 ? `does so only ${often(played.kills)}` : 'gives it another turn';
  return `${name} had ${fight.hp} health left: ${doing(best)} finishes it ${often(best.kills)}, and ${doing(played)} ${instead}. ${spiltPotion(facts) ?? ''}`.trim();
};

const riskedDeath: Reason = (facts) => {
  const { hero, played, best } = facts;
  if (played.dies - best.dies < REAL_RISK) return undefined;
  const instead = best.dies === 0 ? 'never' : often(best.dies);
  const spikes = played.spikes > 0 ? ' behind a spiked guard' : '';
  return `You had ${hero.hp} health, and ${showing(facts)}${spikes}: ${doing(played)} gets you killed this round ${often(played.dies)}, and ${doing(best)} ${instead}.`;
};

const struckSpikes: Reason = ({ name, played }) =>
  played.spikes > 0
    ? `${name} had its guard up: striking at it costs you ${played.spikes} health, and your blow ${blowOf(played)}.`
    : undefined;

const ignoredThreat: Reason = (facts) => {
  const { fight, played, best, shown } = facts;
  if (best.move !== DEFEND || played.taken <= best.taken) return undefined;
  const fed = shown === 'drain' ? ', which it would feed on' : '';
  const isBlunted = played.move === ATTACK && fight.guard > 0;
  const blunted = isBlunted ? ` Its guard was up, so your blow ${blowOf(played)}.` : '';
  return `${showing(facts)}: defending saves ${tenths(played.taken - best.taken)} health on average${fed}.${blunted}`;
};

const idleGuard: Reason = (facts) => {
  const { played, best, shown } = facts;
  if (played.move !== DEFEND) return undefined;
  const saved = best.taken - played.taken;
  const instead = best.healed > 0 ? `restores ${best.healed} health` : blowOf(best);
  if (Number(tenths(saved)) > 0) {
    return `${showing(facts)}: defending saves ${tenths(saved)} health on average but gets you no further, while ${doing(best)} ${instead}.`;
  }
  const why = shown === 'curse' ? 'which no guard stops' : 'so a guard saves you no health';
  return `${showing(facts)}, ${why}; ${doing(best)} ${instead}.`;
};

const keptItem: Reason = (facts) => {
  const { hero, played, best } = facts;
  if (!best.item || played.item) return undefined;
  if (best.healed === 0) {
    return `The ${best.item.name} deals ${best.dealt} through any defense, where your blow ${blowOf(played)}.`;
  }
  const threat =
    best.taken === 0
      ? 'so this was a free turn'
      : `which takes ${tenths(best.taken)} on average, so this was the time`;
  const { name, shown } = facts;
  const coming = shown === 'either' ? `${name} might attack` : showing(facts);
  return `You had ${hero.hp} health, and ${coming}, ${threat} to drink the ${best.item.name}.`;
};

const spentItem: Reason = (facts) => {
  const { name, hero, fight, played, best } = facts;
  if (!played.item || best.move !== ATTACK) return undefined;
  return played.healed > 0
    ? `On ${hero.hp} health the ${played.item.name} could wait: drinking it gives up a blow that ${blowOf(best)}.`
    : `${name} had ${fight.hp} health, and an ordinary blow ${blowOf(best)}: the ${played.item.name} was better kept.`;
};

/** The most telling first. */
const REASONS = [
  missedKill,
  riskedDeath,
  spiltPotion,
  struckSpikes,
  ignoredThreat,
  idleGuard,
  keptItem,
  spentItem,
];

function plainly(facts: Facts): string {
  const { hero, fight, played, best } = facts;
  return `${showing(facts)} and had ${fight.hp} health to your ${hero.hp}: this was a round for ${doing(best)}, and not for ${doing(played)}.`;
}

function priceOf({ position, setup }: DungeonMoment, { played, best }: Comparison): string {
  const { value, expected = value } = played;
  const reserves =
    value < expected ? expectedReserves(position, setup.content, 'review') : undefined;
  if (!reserves) {
    return `Your chance in this fight fell from ${percent(best.value)} to ${percent(expected)}.`;
  }
  const wasted = (reserves.get(best.move) ?? 0) - (reserves.get(played.move) ?? 0);
  return `Over the whole fight that costs about ${tenths(wasted)} health, counting items.`;
}

export function explainInFight(moment: DungeonMoment, comparison: Comparison): Explanation {
  const { position, setup, points, at } = moment;
  const { hero, room } = position;
  const fight = fightOf(position);
  const monster = monsterIn(setup.content, room);
  const facts: Facts = {
    name: monster.name,
    shown: moveAt(monster, fight.step),
    hero,
    fight,
    played: roundOf(position, comparison.played.move, setup.content),
    best: roundOf(position, comparison.best.move, setup.content),
  };
  const fault = REASONS.map((reason) => reason(facts)).find(Boolean) ?? plainly(facts);
  const began = points.findIndex((point) => point.position.fight && point.position.room === room);
  const guard = fight.guard > 0 ? ', and its guard is up' : '';
  return {
    where: `${monster.name}, round ${at - began + 1}`,
    reason: `${fault} ${priceOf(moment, comparison)}`,
    hint: `You have ${hero.hp} health. ${monster.name} has ${fight.hp}${guard}. What can each of you do to the other this round?`,
  };
}
