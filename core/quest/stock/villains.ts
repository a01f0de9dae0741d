import { chunk } from 'es-toolkit';
import type { Trait } from '../../modes/adventure/content/traits';
import type { Boss } from '../../modes/dungeon/descent/content/parts';
import type { HabitId } from '../../modes/troll/gauntlet/habits';
import type { GameId } from '../gifts';

/** One game of the fight with a villain. */
interface Round {
  readonly game: GameId;
  readonly name: string;
  readonly text: string;
  /** Told when the hero has the better of it. */
  readonly yields: string;
}

export interface Villain {
  readonly name: string;
  readonly title: string;
  /** The whole of their rule, as the player reads it on the map. */
  readonly rule: string;
  readonly bends: 'seizure' | 'tax' | 'auction' | 'vanishing' | 'frost' | 'gale';
  /** Told as their act begins. */
  readonly rumour: string;
  readonly rounds: readonly Round[];
  /** Follows "hits you with". */
  readonly weapon: string;
  /** How they fight as a troll, in a dungeon and on an adventure. */
  readonly habit: HabitId;
  readonly moves: Pick<Boss, 'pattern' | 'tells' | 'wounded'>;
  readonly traits: readonly Trait[];
  /** Told when they win a round. */
  readonly gloats: string;
  readonly beaten: string;
}

const PARLOUR =
  'The parlour is very small. An old woman is sitting as near to the Ember as she can, dripping. “I only wanted to know what it was like,” says Winter. “Everybody goes indoors when I come. I thought that it must be something marvellous.” She looks at it. “It is.”';

/** Saves hold these ids. */
// prettier-ignore
export const VILLAINS = {
  grabb: {
    name: 'Mr Grabb', title: 'the bailiff', bends: 'seizure',
    rule: 'He seizes your newest boon until he falls.',
    rumour: 'A bailiff’s cart has left two ruts and a trail of small scorch marks. GRABB, it said on the side, WE COLLECT.',
    rounds: [
      { game: 'troll', name: 'Grabb’s Doorstep', text: 'Mr Grabb will discuss the matter as soon as you have settled the arrears. He has the exact sum in his own waistcoat, and would love you to ask.', yields: 'Mr Grabb goes down his own coal chute, calling out that this is an offence.' },
      { game: 'dungeon', name: 'Grabb’s Cellar', text: 'Everything that Mr Grabb has ever taken is under his office. Some of it has bred. He is at the far end, behind eleven pianos.', yields: 'Mr Grabb backs into a repossessed wardrobe, which has been waiting for this.' },
    ],
    weapon: 'somebody’s mangle', habit: 'taxing', traits: ['official', 'thick-skinned'],
    moves: { pattern: ['attack', 'defend', 'smash'], tells: { attack: 'He serves you with something.', defend: 'He gets behind the paperwork.', smash: 'He lifts a piano, with his knees.', flurry: 'He is going to take the lot.' }, wounded: { hp: 10, pattern: ['flurry', 'defend'], say: 'Mr Grabb takes off his hat. There is a smaller, harder one underneath.' } },
    gloats: 'Mr Grabb puts a sticker on you and has you carried out. There is no way round him.',
    beaten: '“Sold,” says Mr Grabb, somewhat muffled. “It went in a job lot to the Frost Fair. I only do the lifting.” You take his chair, to show him how it feels.',
  },
  parsimony: {
    name: 'Miss Parsimony', title: 'of the Revenue', bends: 'tax',
    rule: 'She is 1 more dangerous for every 8 gold that you carry, up to 2.',
    rumour: 'The receipt is from the Revenue, for six hundred years of undeclared warmth. It is signed by a Miss Parsimony, who has not wasted any ink on it.',
    rounds: [
      { game: '2048', name: 'Form 27B', text: 'Miss Parsimony will see you when you have filled this in. The boxes move about, and must add up.', yields: 'Miss Parsimony goes through it twice for mistakes, and has to take a pill.' },
      { game: 'raid', name: 'The Audit', text: '“Then we shall just look at your expenses,” says Miss Parsimony, and rings for a colleague from Enforcement.', yields: 'Miss Parsimony writes herself off.' },
    ],
    weapon: 'a very sharp pencil', habit: 'scornful', traits: ['official', 'prickly'],
    moves: { pattern: ['jeer', 'attack', 'smash'], tells: { jeer: 'She queries you.', attack: 'She deducts.', smash: 'She is going back six years.' } },
    gloats: 'Miss Parsimony finds you liable, and shows you to the back of the queue.',
    beaten: '“It was disposed of,” says Miss Parsimony faintly, “at the Frost Fair, at a loss.” She has never said the word before. You leave her a rebate of one toffee.',
  },
  rime: {
    name: 'Madam Rime', title: 'the auctioneer', bends: 'auction',
    rule: 'You bid for each round: the more gold you pay, the less dangerous it is.',
    rumour: 'Nothing changes hands at the fair but through Madam Rime, who once sold a man his own sneeze.',
    rounds: [
      { game: 'raid', name: 'The Saleroom', text: 'You scratch your nose, buy a wardrobe, and decline to pay. Madam Rime comes down from the rostrum, and the porter puts down his tea.', yields: '“Going,” says Madam Rime, and goes, through a door marked UNSOLD.' },
      { game: 'dungeon', name: 'The Unsold Lots', text: 'Madam Rime keeps her books below the ice, with the things that did not reach their reserve.', yields: 'The gavel rolls away under a stuffed pike.' },
    ],
    weapon: 'the gavel', habit: 'counting', traits: ['quick'],
    moves: { pattern: ['attack', 'attack', 'smash', 'wait'], tells: { attack: '“Going,” she says.', smash: 'The next word is “gone”.', wait: 'She looks round for any advance.', flurry: 'She is taking bids from the wall.' }, wounded: { hp: 14, pattern: ['flurry', 'smash', 'wait'], say: 'Madam Rime begins to talk faster than anyone can bleed.' } },
    gloats: 'You are knocked down to a gentleman at the back, who thinks better of it and leaves you in the car park.',
    beaten: '“Going, going,” says Madam Rime, and gives in. “An old lady in white. She paid in icicles and asked whether it would be all right on its own at night.” She points north. You had been afraid that it would be north.',
  },
  hoar: {
    name: 'The Great Hoar', title: 'conjuror', bends: 'vanishing',
    rule: 'He makes every companion but Pip vanish, tricks and all, until he falls.',
    rumour: 'There are posters all over the fair for the Great Hoar, who Eats Fire Nightly. It is a very particular fire in the picture.',
    rounds: [
      { game: 'adventure', name: 'Behind the Scenes', text: 'The Great Hoar asks for a volunteer, and the floor opens. He is somewhere out here with his livestock, and he goes on at dusk.', yields: 'The Great Hoar disappears in a puff of smoke, and can be heard coughing all the way to the stage.' },
      { game: 'troll', name: 'The Second House', text: '“For my next trick,” says the Great Hoar, “I shall need somebody’s head.” He has the evening’s takings up his sleeve, and a lovely assistant.', yields: 'Nine doves, the flags of all nations and your friends fall out of the Great Hoar.' },
    ],
    weapon: 'the saw', habit: 'sly', traits: ['sly'],
    moves: { pattern: ['defend', 'flurry', 'attack'], tells: { defend: 'He is behind the cloth.', flurry: 'He asks you to pick a knife, any knife.', attack: 'There is something behind your ear.' } },
    gloats: 'The Great Hoar puts you back together, nearly, and asks for a big hand.',
    beaten: '“I never ate it,” says the Great Hoar. “It is done with orange paper. An old lady in white came round after the matinée, and wanted to hold it, and I have never been able to say no to a frost.” He produces a compass from your nose. It says north.',
  },
  winter: {
    name: 'Winter', title: 'herself', bends: 'frost',
    rule: 'She freezes each game: a lock has a slide less, daylight is 2 shorter, and your dice in a dungeon are 1 lower.',
    rumour: 'Winter is at home. She is at home to nobody, and has been for some time.',
    rounds: [
      { game: '2048', name: 'The Front Door', text: '“Go away,” says Winter, through the letter box, and breathes on the lock.', yields: 'The door opens on a hall full of drifts. Somebody in slippers is hurrying out at the back.' },
      { game: 'adventure', name: 'The Shortest Day', text: 'Winter will see you at sunset, if you can find her. She sets the sun herself, and has set it early.', yields: 'Winter gathers up her skirts, which are most of the landscape, and makes for the back stairs.' },
      { game: 'dungeon', name: 'The Back Stairs', text: 'The only way up to the lighted room is down. It is that sort of house. She is on the last step, with her arms out across the door.', yields: 'Winter looks at the water running off her sleeves. “Oh, come in, then,” she says. “Wipe your feet.”' },
    ],
    weapon: 'February', habit: 'sly', traits: ['touchy'],
    moves: { pattern: ['attack', 'wait', 'smash', 'defend'], tells: { attack: 'She nips.', wait: 'It goes very still, and the sky turns yellow.', smash: 'It is all going to come down at once.', defend: 'She draws in.', flurry: 'A flurry, with more on the way.' }, wounded: { hp: 18, pattern: ['flurry', 'wait', 'smash'], say: 'You had thought that she was nearly over. Everybody does, about now.' } },
    gloats: 'Winter sets in. They chip you out in the porch, and stand you with the umbrellas.',
    beaten: PARLOUR,
  },
  wind: {
    name: 'The North Wind', title: 'Winter’s boy', bends: 'gale',
    rule: 'He never lets up: your wounds go with you from round to round in full, and not by half.',
    rumour: 'Winter’s boy is home, and minding the door. He is four thousand years old, and she still does his washing.',
    rounds: [
      { game: 'raid', name: 'The Front Lawn', text: '“Mother is resting,” says the North Wind, and takes the roof off the summer house. He has a friend staying.', yields: 'The North Wind drops. Then he picks himself up, and several trees.' },
      { game: 'troll', name: 'The Draughty Passage', text: 'He has got in under the door ahead of you. He says that you can go up if you pay for the summer house, and he is sitting on the money.', yields: 'The North Wind goes up the chimney, howling that he is going to tell.' },
      { game: 'dungeon', name: 'The Flues', text: 'Forty chimneys, and not one has ever been warm. He knows them all, and is waiting where they meet.', yields: 'The North Wind blows himself out. “She was so happy with it,” he says, in a very small draught. “Don’t be horrible to her.”' },
    ],
    weapon: 'a shed', habit: 'touchy', traits: ['airborne'],
    moves: { pattern: ['flurry', 'wait', 'attack', 'smash'], tells: { flurry: 'He is gusting.', wait: 'He breathes in. Your hat goes with it.', attack: 'He goes straight through you, being too lazy to go round.', smash: 'Force ten, imminent.' }, wounded: { hp: 18, pattern: ['smash', 'flurry', 'wait'], say: 'The North Wind begins to go round and round.' } },
    gloats: 'You come down in the next parish, and have to walk back.',
    beaten: PARLOUR,
  },
} satisfies Record<string, Villain>;

export type VillainId = keyof typeof VILLAINS;
export const VILLAIN_IDS = Object.keys(VILLAINS) as VillainId[];

/** The two of each act. */
export const VILLAINS_BY_ACT: readonly (readonly VillainId[])[] = chunk(VILLAIN_IDS, 2);

export function villainOf(id: VillainId): Villain {
  return VILLAINS[id];
}
