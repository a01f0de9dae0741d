// Advice between stops: which road, and what to do at a halt.
import {
  ranked,
  type Advice,
  type Choice,
  type Comparison,
  type Explanation,
} from '../../study/coach';
import type { Offer } from '../../game/ruleset';
import { wordedOffers } from '../../game/situation';
import { percent } from '../../game/words';
import { offers, toEvent } from '../commands';
import type { Offered } from '../halts';
import type { Position, QuestSetup } from '../position';
import { stopAt, type Spot } from '../road';
import { choiceAt, choose, costOf, waysOn } from '../rules';
import { gainInWords } from '../wording';
import { between, chanceAt, prospectsAfterStop, prospectsAtFork, stakesAt } from './prospects';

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
  const leaving = prospectsAtFork(after, setup);
  if (!choice.stays) return leaving;
  const more = offers(after, setup).flatMap(
    (offer) => choiceAt(after, indexOf(offer), setup) ?? [],
  );
  return Math.max(
    leaving,
    ...more.map((next) => prospectsAtFork(choose(after, next).position, setup)),
  );
}

function valueOf(offer: Offer, position: Position, setup: QuestSetup): number {
  if (position.phase === 'aftermath') return prospectsAfterStop(position, setup);
  const spot = spotOf(offer, position, setup);
  if (spot) return between(stakesAt(spot, position, setup), chanceAt(spot, position.hero, setup));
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
        figure: `${percent(value)} to get home`,
      };
    }),
  );
  const [best] = choices;
  const spot = best && spotOf(best, position, setup);
  const standing = best?.value ?? 0;
  const onStop =
    spot &&
    ` It wins ${best.label} about ${percent(chanceAt(spot, position.hero, setup))} of the time.`;
  const summary = `From here good play gets home about ${percent(standing)} of the time.${onStop ?? ''}`;
  return { certainty: 'estimate', summary, standing, choices };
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
      `is won about ${percent(chanceAt(spot, hero, setup))} of the time and costs ${costOf(stopAt(setup.content, spot), setup.options.tier)} life if lost`;
    const isSafer = chanceAt(better, hero, setup) > chanceAt(taken, hero, setup);
    const rest = isSafer
      ? ''
      : ' It is no safer, but its prize and the road beyond it suit you better.';
    return {
      reason: `You had ${hero.life} life. ${played.label} ${riskOf(taken)}; ${best.label} ${riskOf(better)}.${rest}`,
      hint: `You have ${hero.life} life. Weigh each danger against it, and look at what lies beyond.`,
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
  const gainOf = (choice: Offered | undefined): string =>
    (choice && gainInWords(choice.change)) || 'nothing';
  return {
    reason: `With ${hero.life} of ${hero.maxLife} life and ${hero.gold} gold, “${best.label}” (${gainOf(wiser)}) did more for the road ahead than “${played.label}” (${gainOf(chosen)}).`,
    hint: `You have ${hero.life} of ${hero.maxLife} life. What do the next stops ask of you?`,
    isDebatable: true,
  };
}
