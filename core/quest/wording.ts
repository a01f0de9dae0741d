import { compact, uniq } from 'es-toolkit';
import { capitalised, counted, listed } from '../game/words';
import { GAME_TITLES, giftsInWords } from './gifts';
import { countIn, helpersIn, kitAgainst } from './kit';
import type { Gain, Hero, Position } from './position';
import { endsAct, stopAt, villainAt, type Halt, type Road, type Spot } from './road';
import { costOf, dangerOf, draftFor, lifeFrom, prizeOf, woundsAfter } from './stakes';
import { BOONS, FAMILIES, FULL_SET, type BoonId } from './stock/boons';
import { COMPANIONS, type CompanionId } from './stock/companions';
import { ACTS } from './stock/story';

const HALT_NAMES: Record<Halt['kind'], string> = {
  camp: 'a camp',
  merchant: 'a merchant',
  scene: 'a meeting',
  postman: 'a meeting',
};
const NUMERALS = ['I', 'II', 'III'];

export function actTitleOf(act: number): string {
  return `Act ${NUMERALS[act] ?? ''}: ${ACTS[act]?.title ?? ''}`;
}

export function signed(amount: number, what: string): string {
  return `${amount < 0 ? '−' : '+'}${Math.abs(amount)} ${what}`;
}

function companionInWords(id: CompanionId): string {
  const { name, role, gifts } = COMPANIONS[id];
  return [`${name} joins, as a ${role.toLowerCase()} in raids.`, ...giftsInWords(gifts)].join(' ');
}

/** How near a boon would bring the hero to its family's set. */
function familyInWords(boon: BoonId, hero: Hero): string {
  const { family } = BOONS[boon];
  const count = countIn(hero, family) + 1;
  const { name } = FAMILIES[family];
  return count > FULL_SET
    ? `${name}.`
    : count === FULL_SET
      ? `Completes the ${name} set!`
      : `${name}, ${count} of ${FULL_SET}.`;
}

/** Kindness is left out: it is its own reward, until the end. */
function figuresOf({ life, maxLife, gold, scouting }: Gain): string {
  return compact([
    life && signed(life, 'life'),
    maxLife && signed(maxLife, 'maximum life'),
    gold && signed(gold, 'gold'),
    scouting && 'the next stop plays 1 danger easier',
  ]).join(', ');
}

/** A sentence or more for each part of it. */
export function gainInWords(gain: Gain, hero: Hero): string[] {
  const { boon, companion } = gain;
  const life = lifeFrom(gain, hero);
  const figures = figuresOf({ ...gain, life });
  return compact([
    figures ? `${capitalised(figures)}.` : gain.life && 'Your life is full.',
    ...(boon ? [familyInWords(boon, hero), ...giftsInWords(BOONS[boon].gifts)] : []),
    companion && companionInWords(companion),
  ]);
}

/** "Troll: Penny Bridge". */
export function titleOf(road: Road, spot: Spot): string {
  const { game, name } = stopAt(road, spot);
  return `${GAME_TITLES[game]}: ${name}`;
}

function prizeInWords(spot: Spot, hero: Hero, road: Road): string {
  const { boon, companion, ...figures } = prizeOf(spot, hero, road);
  const [family, other] = uniq(draftFor(spot, hero, road, true).map((id) => BOONS[id].family));
  const villain = villainAt(road, spot);
  const nextRound = `the next round${woundsAfter(spot, 100, hero, road) > 0 ? ', with some of your wounds' : ''}`;
  return (
    listed(
      compact([
        family && (other || villain ? 'a boon' : `a ${FAMILIES[family].name} boon`),
        boon && BOONS[boon].name,
        companion && `${COMPANIONS[companion].name}, a ${COMPANIONS[companion].role.toLowerCase()}`,
        figuresOf(figures),
        villain && (endsAct(road, spot.row) ? `the way past ${villain.name}` : nextRound),
      ]),
    ) || 'the way on'
  );
}

/** A line for each thing that hangs on a stop. */
export function stakesOf(spot: Spot, position: Position, road: Road): string[] {
  const { game, bid, halt, isRound } = stopAt(road, spot);
  const cost = costOf(spot, position, road);
  const danger = dangerOf(spot, position, road);
  const helpers = helpersIn(kitAgainst(villainAt(road, spot), position.hero), game).length;
  return compact([
    `${bid ? `Bid ${bid} gold. ` : ''}Danger ${danger}${position.hero.isScouting ? `, played as ${danger - 1}` : ''}${helpers > 0 ? `, with ${counted(helpers, 'thing')} in your kit to help` : ''}.`,
    `Win: ${prizeInWords(spot, position.hero, road)}.`,
    `Lose: ${signed(-cost, 'life')}${cost >= position.hero.life ? ', and the quest' : isRound ? ', and try again' : ''}.`,
    halt && !isRound && `Then ${HALT_NAMES[halt.kind]}.`,
  ]);
}
