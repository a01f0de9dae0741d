// Advice between stops: which road, and what to do at a halt.
import { uniq } from 'es-toolkit';
import type { Offer } from '../../game/ruleset';
import { wordedOffers } from '../../game/situation';
import { counted, listed, roughly } from '../../game/words';
import {
  ranked,
  type Advice,
  type Choice,
  type Comparison,
  type Explanation,
  type Habit,
} from '../../study/coach';
import { offers, toEvent } from '../commands';
import { GAME_TITLES, helpsIn, type GameId } from '../gifts';
import type { Offered } from '../halts';
import type { Position, QuestSetup } from '../position';
import { stopAt, type Spot } from '../road';
import { choiceAt, choose, rowOf, waysOn } from '../rules';
import { costOf } from '../stakes';
import { BOONS } from '../stock/boons';
import { gainInWords } from '../wording';
import { between, chanceAt, prospectsAfterStop, prospectsAtFork, stakesAt } from './prospects';

/** Where the prospects are alike, a boon is better than the gold that is paid in its place. */
const WITHOUT_A_BOON = 0.998;

/** Above this, the chances of getting home tell no choice from another. */
const ALL_BUT_SURE = 0.99;

function indexOf({ move }: Pick<Offer, 'move'>): number {
  const event = toEvent(move);
  return event && 'index' in event ? event.index : -1;
}

function spotOf(
  offer: Pick<Offer, 'move'>,
  position: Position,
  { content }: QuestSetup,
): Spot | undefined {
  return position.phase === 'fork' ? waysOn(position, content)[indexOf(offer)] : undefined;
}

/** After a purchase the hero may buy again, so it is worth the best that can follow it. */
function worthOf(choice: Offered, position: Position, setup: QuestSetup): number {
  if (choice.fate) return Number(choice.fate !== 'lodger');
  const after = choose(position, choice).position;
  if (position.draft)
    return prospectsAfterStop(after, setup.content) * (choice.change.boon ? 1 : WITHOUT_A_BOON);
  const leaving = prospectsAtFork(after, setup.content);
  if (!choice.stays) return leaving;
  const more = offers(after, setup).flatMap(
    (offer) => choiceAt(after, indexOf(offer), setup) ?? [],
  );
  return Math.max(
    leaving,
    ...more.map((next) => prospectsAtFork(choose(after, next).position, setup.content)),
  );
}

function valueOf(offer: Offer, position: Position, setup: QuestSetup): number {
  if (position.phase === 'aftermath') return prospectsAfterStop(position, setup.content);
  const spot = spotOf(offer, position, setup);
  if (spot) {
    const { hero } = position;
    const entered = {
      ...position,
      hero: {
        ...hero,
        isScouting: false,
        gold: hero.gold - (stopAt(setup.content, spot).bid ?? 0),
      },
    };
    return between(stakesAt(spot, entered, setup.content), chanceAt(spot, position, setup.content));
  }
  const choice = choiceAt(position, indexOf(offer), setup);
  return choice ? worthOf(choice, position, setup) : 0;
}

export function adviseOnRoad(position: Position, setup: QuestSetup): Advice {
  const choices = ranked(
    wordedOffers(offers(position, setup), setup).map((offer): Choice => {
      const value = valueOf(offer, position, setup);
      return {
        move: offer.move,
        label: offer.label,
        value,
        figure: `${roughly(value)} to get home`,
      };
    }),
  );
  const [best] = choices;
  const spot = best && spotOf(best, position, setup);
  const standing = best?.value ?? 0;
  const onStop =
    spot &&
    ` It wins ${best.label} ${roughly(chanceAt(spot, position, setup.content))} of the time.`;
  const summary = `From here good play gets home ${roughly(standing)} of the time.${onStop ?? ''}`;
  if (choices.every(({ value }) => value > ALL_BUT_SURE)) {
    return {
      certainty: 'estimate',
      summary: 'With good play any of these gets you home, so choose for points or for pleasure.',
      standing,
      choices: choices.map((choice) => ({ ...choice, figure: 'safe enough' })),
    };
  }
  return { certainty: 'estimate', summary, standing, choices };
}

/** The games still to come in which one boon helps and the other choice does not. */
function edgeOf(
  wiser: Offered,
  chosen: Offered | undefined,
  position: Position,
  { content }: QuestSetup,
): string | undefined {
  const helps = (choice: Offered | undefined, game: GameId): boolean =>
    choice?.change.boon !== undefined && helpsIn(BOONS[choice.change.boon].gifts, game);
  const stops = content.rows
    .slice(rowOf(position, content))
    .flat()
    .filter(({ game }) => helps(wiser, game) && !helps(chosen, game));
  if (stops.length === 0) return undefined;
  const games = listed(uniq(stops.map(({ game }) => GAME_TITLES[game])));
  const rounds = stops.filter(({ isRound }) => isRound).length;
  return `“${wiser.label}” helps in ${games}, where “${chosen?.label ?? ''}” does not. That is ${counted(stops.length, 'stop')} on the map ahead${rounds > 0 ? `, ${rounds} against a villain` : ''}.`;
}

export function explainOnRoad(
  position: Position,
  setup: QuestSetup,
  { played, best }: Comparison,
): Explanation {
  const { hero } = position;
  const [taken, better] = [played, best].map((choice) => spotOf(choice, position, setup));
  if (taken && better) {
    const riskOf = (spot: Spot): string =>
      `is won ${roughly(chanceAt(spot, position, setup.content))} of the time and costs ${costOf(spot, position, setup.content)} life if lost`;
    const isSafer =
      chanceAt(better, position, setup.content) > chanceAt(taken, position, setup.content);
    const rest = isSafer
      ? ''
      : ' It is no safer, but its prize and the road beyond it suit you better.';
    return {
      reason: `You had ${hero.life} life. ${played.label} ${riskOf(taken)}; ${best.label} ${riskOf(better)}.${rest}`,
      hint: `You have ${hero.life} life. Weigh each danger against it, and look at what lies beyond.`,
      habit: isSafer ? 'reckless' : 'timid',
      isDebatable: true,
    };
  }
  const [chosen, wiser] = [played, best].map((choice) =>
    choiceAt(position, indexOf(choice), setup),
  );
  if (chosen?.fate) {
    return {
      reason: 'You sat down, and the hall never got its fire.',
      hint: 'What did you come for?',
    };
  }
  const edge = wiser && edgeOf(wiser, chosen, position, setup);
  const gainOf = (choice: Offered | undefined): string =>
    (choice && gainInWords(choice.change, hero).join(' ')) || 'nothing';
  return {
    reason:
      edge ??
      `With ${hero.life} of ${hero.maxLife} life and ${hero.gold} gold, “${best.label}” (${gainOf(wiser)}) did more for the road ahead than “${played.label}” (${gainOf(chosen)}).`,
    hint: `You have ${hero.life} of ${hero.maxLife} life. What do the next stops ask of you?`,
    habit: wiser?.change.boon
      ? 'unprepared'
      : (wiser?.change.life ?? 0) > (chosen?.change.life ?? 0)
        ? 'threadbare'
        : undefined,
    isDebatable: true,
  };
}

export const ROAD_HABITS = {
  reckless: {
    name: 'Taking a danger that you cannot afford',
    advice:
      'When one loss would leave you with little life, take the safer stop, or the game that your kit helps in.',
  },
  timid: {
    name: 'Always taking the easy road',
    advice:
      'While you have life to spare, play for boons: the villains are too strong for a hero without them.',
  },
  unprepared: {
    name: 'Choosing boons for the wrong games',
    advice:
      'Look at which games the villains ahead are fought in, and take the boon that helps there.',
  },
  threadbare: {
    name: 'Walking on with little life',
    advice: 'Sleep, or buy soup, whenever a single loss could end the quest.',
  },
} satisfies Record<string, Habit>;
