import { HEALS, TIME } from '../terms';
import type { Aim, Stop, Survey } from './survey';

// How a plan would go on average, and how far it could stray. Daylight that the plan leaves spare
// counts as health, since it can be spent on rest. The constants were tuned on the coach's own games.

export interface Plan {
  readonly aim: Aim;
  readonly stops: readonly Stop[];
}

export interface Prospect extends Plan {
  /** The room that it starts from. */
  readonly from: number;
  /** Against winning by it. */
  readonly odds: number;
  /** How many challenges it falls short of what its goal wants. */
  readonly shortfall: number;
}

/** The hero at the start of a plan. */
export interface Outset {
  readonly room: number;
  readonly health: number;
  readonly daylight: number;
  readonly trifles: number;
  /** A prize that has been won there, and not yet seen. */
  readonly pending?: Stop;
}

/** What a word not yet seen leaves of every later toll: on a sword with room, and on a full one. */
const GAINS = { plain: { added: 0.815, swapped: 0.925 }, fine: { added: 0.76, swapped: 0.86 } };
/** What a word too many is worth in health. */
const SPARE_WORD = 6;
/** What is left of a toll, given that the last word may be had: in the final fight, and in any other. */
const FINALE = 0.73;
const MIDWAY = 0.81;
/** The share of a toll by which it may be misjudged when one prize comes before it. */
const DOUBT = 0.11;
/** Turns a margin in standard deviations into log odds. */
const STEEPNESS = 1.95;
/** Small enough that it only ever breaks a tie. */
const STEP_COST = 0.00002;

/** Odds against, for a margin and its variance. They go on rising in a lost cause, so that plans still differ. */
function against(margin: number, variance: number): number {
  const exponent = (-STEEPNESS * margin) / Math.sqrt(variance);
  if (exponent < -20) return 0;
  return exponent < 30 ? Math.exp(exponent) : Math.exp(30) * (exponent - 29);
}

function chanceOf(odds: number): number {
  return 1 / (1 + odds);
}

/** The chance of lasting through a toll that is fought to the end. */
export function chanceToLast(
  health: number,
  { mean, variance }: { mean: number; variance: number },
): number {
  return chanceOf(against(health - 0.5 - mean, variance + 1));
}

/** Goes through a plan in the mind. */
class Rehearsal {
  room: number;
  health: number;
  /** The health that the trifles hold. */
  pantry: number;
  space: number;
  time = 0;
  timeVariance = 0;
  prizes = 0;
  wins = 0;
  /** The share of each toll that is left, thanks to the prizes so far. */
  strength = 1;
  variance = 0;
  doubt = 0;
  /** The odds that some fight is too much even at full health. */
  overmatched = 0;
  /** The least that health and trifles come to after any fight, if the hero never rests. */
  lowest = Infinity;
  /** The latest fight is settled only when it is known whether it was the last. */
  latest = { mean: 0, variance: 0, reserve: Infinity };
  /** A bit for each room that has been finished, 30 to a number. */
  nearFinished = 0;
  farFinished = 0;
  readonly survey: Survey;

  constructor(survey: Survey, { room, health, trifles }: Outset) {
    this.survey = survey;
    this.room = room;
    this.health = health;
    this.pantry = trifles * HEALS.trifle;
    this.space = survey.space;
  }

  hasFinished(room: number): boolean {
    return (((room < 30 ? this.nearFinished : this.farFinished) >> (room % 30)) & 1) === 1;
  }

  settle(share: number): void {
    if (this.wins === 0) return;
    const { mean, variance, reserve } = this.latest;
    this.lowest = Math.min(this.lowest, reserve - mean * share);
    this.overmatched += against(this.survey.sword.health - 0.5 - mean * share, variance + 1);
  }

  fight(room: number): void {
    this.settle(MIDWAY);
    const toll = this.survey.tollAt(room);
    const mean = toll.mean * this.strength;
    const variance = toll.variance * this.strength;
    const error = mean * DOUBT * Math.sqrt(this.prizes);
    this.latest = {
      mean,
      variance: variance + error * error,
      reserve: this.health + this.pantry - 0.5,
    };
    this.variance += variance;
    this.doubt += error;
    this.health += this.survey.sword.mend - mean * MIDWAY;
    this.wins++;
  }

  takePrize({ isFine }: Stop): void {
    const isFull = this.space-- <= 0;
    const gain = isFine ? GAINS.fine : GAINS.plain;
    this.strength *= isFull ? gain.swapped : gain.added;
    this.health = Math.min(this.survey.sword.health, this.health + (isFull ? SPARE_WORD : 0));
    this.prizes++;
  }

  perform(stop: Stop | undefined): void {
    if (!stop || this.hasFinished(stop.room)) return;
    if (stop.room < 30) this.nearFinished |= 1 << stop.room;
    else this.farFinished |= 1 << (stop.room % 30);
    if (stop.deed === 'laugh') {
      this.pantry += HEALS.trifle;
      return;
    }
    if (stop.deed === 'beat') this.fight(stop.room);
    this.time += stop.time.mean;
    this.timeVariance += stop.time.variance;
    this.takePrize(stop);
  }

  walkTo(room: number): void {
    const { steps, fights } = this.survey.legs(this.room, room);
    this.time += steps * TIME.step;
    for (const fight of fights) this.perform(this.survey.bouts[fight]);
    this.room = room;
  }
}

export function prospectOf(survey: Survey, outset: Outset, { aim, stops }: Plan): Prospect {
  const day = new Rehearsal(survey, outset);
  if (outset.pending) day.takePrize(outset.pending);
  if (survey.bars[outset.room]) day.perform(survey.bouts[outset.room]);
  for (const stop of stops) {
    if (day.hasFinished(stop.room)) continue;
    day.walkTo(stop.room);
    day.perform(stop);
  }
  day.walkTo(aim.goal);
  day.settle(survey.sword.words.length + day.prizes > 1 ? FINALE : 1);

  const { time, timeVariance, wins, doubt } = day;
  const spare = outset.daylight - time;
  const rate = survey.sword.rest / TIME.rest;
  // With one fight left the rests can be counted. Before that, some of the last is likely to go to waste.
  const rests =
    wins === 1 && timeVariance === 0 ? Math.floor(spare / TIME.rest) * TIME.rest : spare - 1;
  const spread = day.variance + doubt * doubt + rate * rate * timeVariance + 1;
  const worn = wins === 0 ? 0 : against(day.lowest + rate * Math.max(0, rests), spread);
  const benighted = against(spare + 0.5, timeVariance + 0.005);
  const odds = worn + day.overmatched + benighted + STEP_COST * time;
  return { aim, stops, from: outset.room, odds, shortfall: Math.max(0, aim.challenges - wins) };
}

export function chanceBy({ odds, shortfall }: Prospect): number {
  return shortfall > 0 ? 0 : chanceOf(odds);
}
