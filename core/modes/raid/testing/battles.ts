import { mustLoad } from '../../../content/source';
import { after, start } from '../../../testing/play';
import { loadScenario } from '../files/load';
import { raid } from '../mode';
import { scriptedMove } from '../classic/player-script';

export const SKIRMISH = {
  party: 'Warrior;Wren;0;10;0;\nPriest;Pia;0;0;12;\nRogue;Rook;20;0;0;\n',
  boss: 'An ogre blocks the road.\nOgre;20;0;0;0;8;\n',
  bossScript: 'Ogre;attack;target;\nOgre;attack;all;\n',
};

export function filesOf(texts) {
  const named = Object.entries({ ...SKIRMISH, ...texts }).map(([role, text]) => [
    role,
    { name: `${role}.txt`, text },
  ]);
  return Object.fromEntries(named);
}

export const scenarioOf = (texts = {}, order?) => mustLoad(loadScenario(filesOf(texts), order));

export const begun = (texts = {}) => after(start(raid, { content: scenarioOf(texts) }), ['y']);

/** Plays the player script through the chart, a move at a time. */
export function scripted(content) {
  let game = start(raid, { content });
  for (let move; (move = scriptedMove(game.position, content));) game = after(game, [move]);
  return game;
}
