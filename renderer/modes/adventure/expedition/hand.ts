import { zip } from 'es-toolkit';
import type { Game } from '../../../../core/game/game';
import { offersOf, wordedOffer } from '../../../../core/game/situation';
import { worded } from '../../../../core/messages/wording';
import { prizeAt, wordsAt, type World } from '../../../../core/modes/adventure/content/world';
import { canThrow } from '../../../../core/modes/adventure/expedition/combat';
import {
  isPicking,
  type Happening,
  type Options,
  type Position,
} from '../../../../core/modes/adventure/expedition/position';
import { mealOf } from '../../../../core/modes/adventure/expedition/rules';
import { CHOICES, STATUS } from '../../../../core/modes/adventure/expedition/words/messages';
import { offer } from '../../../../core/modes/adventure/words/menu';
import type { ActionCard, HandProps } from '../../../table/hand/card';
import { cardsAfoot, iconOf } from '../cards';
import { lookOfWord } from '../words';

type Expedition = Game<Options, World, Position, Happening>;

function fightCards(game: Expedition): ActionCard[] {
  const { setup } = game;
  const offers: ActionCard[] = offersOf(game);
  const lastWord = wordedOffer(offer(CHOICES.tactics.throw), setup);
  const cards = canThrow(game.position)
    ? offers
    : offers.toSpliced(-1, 0, { ...lastWord, shut: worded(STATUS.nothingToThrow, setup) });
  return cards.map((card) => ({ ...card, icon: iconOf(setup.content, card.move) }));
}

function wordCards(game: Expedition): ActionCard[] {
  const { position, setup } = game;
  const world = setup.content;
  const isEating = position.phase === 'crowded';
  const words = (isEating ? position.carried : wordsAt(world, position.room)).map((index) =>
    prizeAt(world, index),
  );
  return zip(offersOf(game), words).map(([card, word]) => ({
    ...card,
    look: lookOfWord(world, word),
    flavour: isEating ? worded(STATUS.heals({ amount: mealOf(word) }), setup) : undefined,
  }));
}

export function handOf(game: Expedition): Pick<HandProps, 'kind' | 'cards' | 'title'> {
  const { position, setup } = game;
  if (position.phase === 'fighting') return { kind: 'fight', cards: fightCards(game) };
  if (!isPicking(position))
    return { kind: 'compass', cards: cardsAfoot(setup.content, offersOf(game)) };
  return {
    kind: 'rewards',
    cards: wordCards(game),
    title: worded(position.phase === 'crowded' ? STATUS.eatYourWords : STATUS.haveAWord, setup),
  };
}
