import { phrasesIn } from '../../content/wording';
import { setUp } from '../../game/game';
import { beginHistory, playMove, type History } from '../../game/history';
import type { Move, Offer } from '../../game/mode';
import { seedRandom, takeDice, type Dice } from '../../game/random';
import type { Kind } from '../kinds/kind';
import type { Bot } from './games';

const GAMES = 24;
const MOVES = 150;
/** A bot may think hard, so it has a hand in only the last few games. */
const GUIDED_GAMES = 3;

/** The first offer is the bold one, without which few fights would end. */
function anyMove(offers: readonly Offer[], dice: Dice): Move | undefined {
  const [first] = offers;
  const offer = first && dice.pick([...offers, first, first]);
  return offer?.freeText ? `${offer.move}0` : offer?.move;
}

function textsAt({ mode, position, setup, story }: History): string[] {
  return [
    ...mode.offers(position, setup).flatMap(({ label, detail = '' }) => [label, detail]),
    ...(story.at(-1)?.lines ?? []).map(({ text }) => text),
    mode.endingTitle(position, setup) ?? '',
  ];
}

/** The engine's sentences and labels that a few games meet, and those on its screen. */
export function enginePhrases({ mode, screenWords }: Kind, content: unknown, bot?: Bot): string[] {
  const plain = { ...(content as object), wording: undefined };
  const phrases = new Set(screenWords);
  const dice = takeDice(seedRandom('phrases'));
  const wander = (offers: readonly Offer[]): Move | undefined => anyMove(offers, dice);
  for (let number = 0; number < GAMES; number++) {
    const setup = setUp(mode, `phrases ${number}`, {}, plain);
    const guide = number >= GAMES - GUIDED_GAMES ? bot : undefined;
    let game: History | undefined = beginHistory(mode, setup);
    while (game && game.cursor < MOVES) {
      for (const phrase of textsAt(game).flatMap((text) => phrasesIn(text, setup))) {
        phrases.add(phrase);
      }
      const offers = mode.offers(game.position, setup);
      if (offers.length === 0) break;
      const move: Move | undefined = guide?.(game.position, setup, wander) ?? wander(offers);
      game = move === undefined ? undefined : playMove(game, move);
    }
  }
  return [...phrases];
}
