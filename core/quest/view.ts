import { omit } from 'es-toolkit';
import type { Terminal, View } from '../game/ruleset';
import { roadOffers } from './commands';
import type { Position, QuestSetup } from './position';
import { rowOf } from './rules';
import { BOONS } from './stock/boons';
import { gameInPlay } from './stops/visit';

/** The map shows the whole road, and of a halt only its kind. */
export function view(position: Position, setup: QuestSetup): View {
  const { life, maxLife, gold, boons, companions } = position.hero;
  const row = rowOf(position, setup.content);
  const game = gameInPlay(position, setup);
  const map = setup.content.rows.map((stops) =>
    stops.map(({ game, name, danger, isRound = false, prize, halt, next }) => ({
      game,
      name,
      danger,
      isRound,
      prize: omit(prize, ['draft']),
      halt: halt?.kind ?? null,
      next,
    })),
  );
  return {
    hero: { life, maxLife, gold, boons, companions },
    row,
    villains: setup.content.villains,
    map,
    stop: game
      ? { game: position.visit?.game ?? null, view: game.rules.view(game.position, game.setup) }
      : null,
  };
}

export const terminal: Terminal<Position, QuestSetup> = {
  status(position, setup) {
    const game = gameInPlay(position, setup);
    if (game) return game.rules.terminal.status(game.position, game.setup);
    if (position.phase === 'aftermath') return [];
    const { life, maxLife, gold, boons } = position.hero;
    const carried =
      boons.length > 0 ? ` Boons: ${boons.map((id) => BOONS[id].name).join(', ')}.` : '';
    return [
      `Life ${life} of ${maxLife}, gold ${gold}.${carried}`,
      ...roadOffers(position, setup).map(({ keys = [], label, detail }) =>
        [`${keys.join()}. ${label}`, ...(detail?.split('\n') ?? [])].join('\n   '),
      ),
    ];
  },
  question(position, setup) {
    const game = gameInPlay(position, setup);
    if (game) return game.rules.terminal.question(game.position, game.setup);
    return position.phase === 'aftermath' ? 'Press Enter to walk on.' : 'Which?';
  },
};
