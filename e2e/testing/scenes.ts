import { placeOf } from '../../core/modes/dungeon/content/atlas';
import { modes } from '../../core/modes/registry';
import { coachOf } from '../../core/testing/coaches';
import { after, start } from '../../core/testing/play';

/** These are in the README, so they have names that a player might give. */
const NAMES = {
  'descent-boss': 'The Descent, by underground',
  'quest-road': 'After the Ember',
  raid: 'The Misses Gorgon, again',
};

function scene(id, modeId, seed, options, moves = '') {
  const mode = modes.find((each) => each.id === modeId);
  const game = after(start(mode, { id, seed, options }), moves ? moves.split(',') : []);
  return { ...game, name: NAMES[id] ?? `Scene ${id}.` };
}

/** The game as its coach plays it, up to the first moment that is wanted. */
function coached(id, modeId, seed, options, isWanted) {
  let game = scene(id, modeId, seed, options);
  while (!isWanted(game.position, game)) {
    game = after(game, [
      coachOf(game).advise(game.position, game.setup, 'autoplay').choices[0].move,
    ]);
  }
  return game;
}

const descent = (id, isWanted) =>
  coached(id, 'dungeon', '8fbd7b5d', { descent: 2, hero: 'apothecary' }, isWanted);
const expedition = (id, moves) =>
  scene(id, 'adventure', 'e3f8d725', { expedition: 'small' }, moves);
const quest = (id, isWanted) => coached(id, 'quest', 'f9694733', {}, isWanted);
const isIn =
  (wanted) =>
  ({ phase }) =>
    phase === wanted;
const isAt =
  (sign) =>
  ({ room }, { setup }) =>
    placeOf(setup.content, room).room.sign === sign;

/** Games at moments that each lay the table in another way. */
export function tableScenes() {
  return [
    scene('troll', 'troll', 'moth', {}),
    scene('gauntlet', 'troll', 'moth', { rules: 'gauntlet' }, 'j'),
    scene('gauntlet-dawn', 'troll', 'moth', { rules: 'gauntlet' }, 'r'),
    scene('campaign', 'dungeon', 'moth', {}),
    descent('descent-map', isIn('exploring')),
    descent('descent-reward', isIn('picking')),
    descent('descent-event', isAt('event')),
    descent('descent-boss', isAt('boss')),
    scene('raid', 'raid', 'moth', { scenario: 'twins' }, 'y'),
    scene('raid-full', 'raid', 'moth', { scenario: 'ember-throne' }, 'y'),
    expedition('expedition-map', ''),
    expedition('expedition-word', 'n,b'),
    expedition('expedition-fight', 'n,b,2,e,=ladder,1,n,b,2,w,=separate,1,2,w,l,w,f'),
    scene('lock', '2048', 'moth', { lock: 2 }),
    quest('quest-road', isIn('fork')),
    quest('quest-stop-won', isIn('aftermath')),
    quest('quest-draft', isIn('draft')),
    quest('quest-halt', isIn('halt')),
    scene('puzzle', 'raid', 'moth', { puzzle: 1200 }),
  ];
}
