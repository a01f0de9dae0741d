import { sumBy } from 'es-toolkit';
import { placeOf } from '../../../content/atlas';
import type { Campaign, Monster } from '../../../content/campaign';
import { spareHealth } from '../../battle/bout';
import { carried } from '../../hero';
import { kitOf } from '../../kit';
import type { Position } from '../../position';
import type { Appraisal } from './appraisal';

// What the unseen is taken to be worth, in strength. The balance command shows how well the forecasts hold.
export const PICK = 0.13;
export const FIND = 0.1;
export const EVENT = 0.05;
export const GOLD = 0.12 / 55;
/** A relic changes more for a hero who has few, so strength counts for less on each floor. */
const POTENCY = { first: 1.7, fading: 0.55 };
const MOST_SPENT = 180;
const LEAST_SPENT = 30;
const SLEEP = 0.36;
/** Of a bomb's damage, the share that it saves in HP; and of a potion, the share left if drunk in battle. */
export const BOMB_WORTH = 0.5;
const IN_BATTLE = 0.75;
/** An appraisal plays by habit. Weighing each move loses only this share as much. */
const CARE = 0.8;
/** A player answers bad luck by taking more care, so only part of it is carried to the next fight. */
const DOUBT_KEPT = 0.6;

export function logistic(odds: number): number {
  return 1 / (1 + Math.exp(-odds));
}

/** Counts the way to the next level as part of one. */
function levelsAt(xp: number, { levels }: Campaign): number {
  const next = levels.findIndex((level) => level.xp > xp);
  if (next < 0) return levels.length;
  const from = next > 0 ? (levels[next - 1]?.xp ?? 0) : 0;
  return next + (xp - from) / ((levels[next]?.xp ?? Infinity) - from);
}

/** The hero on the way across a map, in averages. Each step changes them: `copy` them at a fork. */
export class Traveller {
  /** The chance of having got this far, and the variance of the health. */
  survival = 1;
  private doubt = 0;

  private constructor(
    public hp: number,
    readonly maxHp: number,
    /** In HP: what potions can heal, and what bombs and a spare life can save. */
    public potions: number,
    public reserves: number,
    public gp: number,
    private xp: number,
    /** What is still to be drawn. It shrinks the cost of every fight, exponentially. */
    public strength: number,
    private readonly potency: number,
  ) {}

  static at({ hero, room, owed = [] }: Position, campaign: Campaign): Traveller {
    const { hp, maxHp, gp, xp } = hero;
    const potions = sumBy(carried(hero, campaign, 'potion'), ({ item, count }) => item.hp * count);
    const bombs = sumBy(carried(hero, campaign, 'bomb'), ({ item, count }) => item.damage * count);
    const spareLife = kitOf(hero, campaign).spareLife === undefined ? 0 : spareHealth(maxHp);
    const potency = POTENCY.first / (1 + POTENCY.fading * (placeOf(campaign, room).depth - 1));
    const strength = PICK * (owed.length + (levelsAt(xp, campaign) % 1));
    return new Traveller(
      hp,
      maxHp,
      potions,
      BOMB_WORTH * bombs + spareLife,
      gp,
      xp,
      strength,
      potency,
    );
  }

  get inHand(): number {
    return this.hp + this.potions;
  }

  copy(): Traveller {
    const { hp, maxHp, potions, reserves, gp, xp, strength } = this;
    const twin = new Traveller(hp, maxHp, potions, reserves, gp, xp, strength, this.potency);
    twin.survival = this.survival;
    twin.doubt = this.doubt;
    return twin;
  }

  /** Whether the other could do no better from here, near enough. */
  outdoes(other: Traveller): boolean {
    return (
      this.survival >= other.survival - 0.001 &&
      this.inHand >= other.inHand &&
      this.strength + GOLD * this.gp >= other.strength + GOLD * other.gp
    );
  }

  gain(strength: number): this {
    this.strength += strength;
    return this;
  }

  drink(): this {
    const drunk = Math.min(this.potions, this.maxHp - this.hp);
    this.hp += drunk;
    this.potions -= drunk;
    return this;
  }

  fight({ loss, spread, gold }: Appraisal): this {
    const ease = Math.exp(-this.potency * this.strength);
    const cost = CARE * loss * ease;
    const variance = (spread * ease) ** 2 + this.doubt + 1;
    const margin = this.hp + IN_BATTLE * this.potions + this.reserves - cost;
    // What health cannot pay comes out of the potions, and then the reserves.
    const short = Math.max(0, cost - this.hp + 1);
    this.hp = Math.min(this.maxHp, this.hp - cost + short);
    this.reserves = Math.max(0, this.reserves - Math.max(0, short - IN_BATTLE * this.potions));
    this.potions = Math.max(0, this.potions - short / IN_BATTLE);
    this.gp = Math.max(0, this.gp + gold);
    this.survival *= logistic((1.7 * margin) / Math.sqrt(variance));
    this.doubt = DOUBT_KEPT * variance;
    return this;
  }

  loot({ gp, xp }: Monster, campaign: Campaign): this {
    this.gp += gp;
    this.xp += xp;
    return this.gain(PICK * (levelsAt(this.xp, campaign) - levelsAt(this.xp - xp, campaign)));
  }

  shop(): this {
    const spent = this.gp < LEAST_SPENT ? 0 : Math.min(MOST_SPENT, this.gp);
    this.gp -= spent;
    return this.gain(GOLD * spent);
  }

  sleep(): this {
    this.hp = Math.min(this.maxHp, this.hp + SLEEP * this.maxHp);
    return this;
  }
}
