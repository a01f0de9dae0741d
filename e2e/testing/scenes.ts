import { modes } from '../../core/modes/registry';
import { after, start } from '../../core/testing/play';

function scene(id, modeId, seed, options, moves = '') {
  const mode = modes.find((each) => each.id === modeId);
  const game = after(start(mode, { id, seed, options }), moves ? moves.split(',') : []);
  return { ...game, name: `Scene ${id}.` };
}

const descent = (id, moves) =>
  scene(id, 'dungeon', '8fbd7b5d', { descent: 2, hero: 'apothecary' }, moves);
const expedition = (id, moves) =>
  scene(id, 'adventure', 'e3f8d725', { expedition: 'small' }, moves);
const quest = (id, moves) => scene(id, 'quest', 'f9694733', {}, moves);

const FIRST_FIGHT = '1,use dose,defend,use dose,attack,attack';
const TO_THE_BOSS = `${FIRST_FIGHT},take strong-arm,2,1,take strong-arm,2,1,2,use dose,defend,defend,attack,attack,1,defend,use tonic,defend,use dose,defend,defend,attack,take crisis,1,2,2,1,take sock,2,1,1,defend`;
const SKIRMISH = '#go 3,y,a1,a1,a1,a0,a0,a0,a1,a0';

/** Games at moments that each lay the table in another way. */
export function tableScenes() {
  return [
    scene('troll', 'troll', 'moth', {}),
    scene('gauntlet', 'troll', 'moth', { rules: 'gauntlet' }, 'j'),
    scene('gauntlet-dawn', 'troll', 'moth', { rules: 'gauntlet' }, 'r'),
    scene('campaign', 'dungeon', 'moth', {}),
    descent('descent-map', ''),
    descent('descent-reward', FIRST_FIGHT),
    descent('descent-event', `${FIRST_FIGHT},take strong-arm,2`),
    descent('descent-boss', TO_THE_BOSS),
    scene('raid', 'raid', 'moth', { scenario: 'twins' }, 'y'),
    scene('raid-full', 'raid', 'moth', { scenario: 'ember-throne' }, 'y'),
    expedition('expedition-map', ''),
    expedition('expedition-word', 'n,b'),
    expedition('expedition-fight', 'n,b,2,e,=ladder,1,n,b,2,w,=separate,1,2,w,l,w,f'),
    scene('lock', '2048', 'moth', { lock: 2 }),
    quest('quest-road', ''),
    quest('quest-stop-won', SKIRMISH),
    quest('quest-halt', `${SKIRMISH},#on`),
  ];
}
