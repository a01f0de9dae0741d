import { KNACKS, RELICS, type Denizen, type Tale } from './parts';

// prettier-ignore
const COLONEL: Denizen = {
  id: 'colonel', name: 'The Colonel', art: 'skeleton', hp: 21, ap: 3, dp: 1, spikes: 2, pattern: ['attack', 'defend', 'flurry', 'wait'],
  about: 'To first blood, which gives him an advantage.',
  tells: { defend: 'He forms a square.', flurry: 'He sounds the charge, through his ribs.', wait: 'He is reminded of a campaign.' },
  lair: { name: 'The disputed strip', art: 'flowers', text: 'You take ten paces. It is only four inches wide, so they are small ones.' },
  epitaph: '“Honour is satisfied,” he says, from several places.',
};

// prettier-ignore
export const RESTVIEW_TALES: readonly Tale[] = [
  { id: 'boundary', name: 'A boundary dispute', art: 'grave',
    text: 'The Colonel says that the widow next door is buried four inches over the line. She needs a champion, and has some nice things put by. He will stop when you fall over.',
    choices: [
      { label: 'Fight for the widow', brawl: { foe: COLONEL, win: { pick: RELICS }, lose: { hp: 12, say: 'He has you carried off with full honours. The widow draws up her knees.' } } },
      { label: 'Move the fence for the Colonel', gp: 22, say: 'He stands on his four inches, gazing out over them.' },
    ] },
  { id: 'own-grave', name: 'A desirable plot', art: 'pit',
    text: 'The stone has your name on it, {hero}, and today’s date in pencil. “No obligation,” says the agent. “Just try it for size.”',
    choices: [
      { label: 'Have a lie down', hp: 13, say: 'It is, annoyingly, the most comfortable that you have ever been.' },
      { label: 'Sublet it', gp: 28, say: 'A young couple take it at once. They have been haunting her mother’s.' },
      { label: 'Pay to have the date changed', cost: 25, raise: { hp: 8 }, say: 'He licks the rubber. You feel it in your spine.' },
    ] },
  { id: 'seance', name: 'A séance', art: 'altar',
    text: 'Six of the dead sit round a table, trying to contact the living. “Is there anybody there?” says one. You cough, and a lady faints.',
    choices: [
      { label: 'Tell them that you are at peace', gp: 20, say: 'It is a lie, but that is what they are paying for.' },
      { label: 'Let them draw a little real blood', hp: -9, pick: KNACKS, say: 'They pass it round in awe. In return they tell you what they wish they had known.' },
    ] },
  { id: 'flower-show', name: 'The flower show', art: 'flowers',
    text: 'Everyone here pushes up daisies, and it has got competitive. They need a judge from outside. The last one is in the marrows.',
    choices: [
      { label: 'Judge honestly', roll: { needs: 3, pass: { find: RELICS, say: 'The winner is Madam Chair’s sister, by pure luck. You are given a presentation.' }, fail: { hp: -9, say: 'The runner-up has brought her trowel.' } } },
      { label: 'Judge as you are paid to', gp: 24, say: 'First prize goes to an envelope.' },
    ] },
  { id: 'ferry', name: 'The ferry stop', art: 'boat',
    text: 'The ferryman has been replaced by a bus. He sits in the shelter with two thousand years of pennies, and nobody to talk to.',
    choices: [
      { label: 'Ask who he has had in the back', xp: 16, say: 'All of them. He tells you where each went wrong.' },
      { label: 'Row him up and down for a bit', hp: -6, gp: 42, say: 'He trails a hand in the water, and tips like a man who has always wanted to.' },
    ] },
  { id: 'doctor', name: 'The surgery', art: 'desk',
    text: 'The doctor has not lost a patient since he moved here. He listens to your chest, and goes white. “There’s something in there,” he says, “going bump.”',
    choices: [
      { label: 'Let him operate', roll: { needs: 3, pass: { raise: { hp: 9 }, say: 'He cannot stop it, and only makes it stronger.' }, fail: { hp: -8, say: 'He very nearly cures you.' } } },
      { label: 'Buy something for it', cost: 22, give: ['cordial'], say: 'It is meant to be embalming fluid, but he has never been good at mixing.' },
      { label: 'Ask for a sick note', hp: 5, say: 'Just having it helps.' },
    ] },
  { id: 'bring-and-buy', name: 'Bring and buy', art: 'shop',
    text: 'The same nine objects have been going round this sale since the Conquest. The ladies can smell something new in your pack.',
    choices: [
      { label: 'Bring a tonic', if: { has: ['tonic'] }, take: ['tonic'], find: RELICS, say: 'It will be raffled for ever, and never opened.' },
      { label: 'Buy', cost: 45, pick: RELICS, say: 'It is for the roof. You point out that the roof is a county. They say that is why.' },
      { label: 'Have a rock cake', hp: 4, say: 'It is one of the nine.' },
    ] },
  { id: 'bell-string', name: 'A little bell', art: 'bell',
    text: 'A string runs down into a grave, in case the occupant was buried alive. The bell is ringing. The stone is three hundred years old.',
    choices: [
      { label: 'Dig', hp: -7, find: RELICS, say: '“No, quite dead,” he says. “I just wanted someone to take this. It has been sticking in my back.”' },
      { label: 'Tie it to next door’s bell', xp: 11, say: 'They are engaged within the hour.' },
    ] },
  { id: 'mason', name: 'Monumental mason', art: 'statue',
    text: '“I can do you in granite,” says the mason, “while you wait. Just the outside. Most people find that they hardly miss bending.”',
    choices: [
      { label: 'Have it done properly', cost: 60, raise: { dp: 1 }, say: 'He adds a small cherub, where it will not show.' },
      { label: 'Let the apprentice practise', hp: -15, raise: { dp: 1 }, say: 'He spells it wrong, and has to go deeper.' },
      { label: 'Sweep up for him', gp: 12, say: 'It is mostly the second L of “beloved”.' },
    ] },
  { id: 'dance', name: 'Tea dance', art: 'piano',
    text: 'It is the Dance of Death, but on Wednesdays they do a slow one. There are never enough partners with feet.',
    choices: [
      { label: 'Dance every dance', hp: -8, pick: KNACKS, say: 'You are passed from pope to ploughman. By the last waltz your footwork is lethal.' },
      { label: 'Sit by the sandwiches', hp: 9, say: 'Nobody else has anywhere to put them.' },
    ] },
  { id: 'will', name: 'The reading of a will', art: 'scroll',
    text: 'The deceased is reading it himself, for the pleasure of seeing their faces. He peers at you. “Are you Nigel?”',
    choices: [
      { label: 'Be Nigel', roll: { needs: 4, pass: { gp: 60, say: '“You never visited,” he says. “I was so grateful.”' }, fail: { hp: -7, say: '“To Nigel,” he reads, “I leave this,” and it is the poker.' } } },
      { label: 'Witness the codicil', gp: 16, say: 'It all goes to the cat, who is also present, also dead, and not surprised.' },
    ] },
  { id: 'post', name: 'Dead letter office', art: 'mailbox',
    text: 'Everything that people meant to say and never did is delivered here. There is a sack for you, and a parcel with postage owing.',
    choices: [
      { label: 'Read the letters', hp: -4, xp: 22, say: 'So that is what she meant.' },
      { label: 'Pay for the parcel', cost: 30, find: RELICS, say: 'It is from an aunt. For once it is just what you wanted.' },
      { label: 'Mark it all “Not dead”', hp: 4, say: 'It is bracing to see it in writing.' },
    ] },
  { id: 'allotments', name: 'The allotments', art: 'mushrooms',
    text: 'An old man is growing mushrooms, on himself. “Help yourself,” he says. “Left shoulder’s for eating. Right shoulder’s more for thinking.”',
    choices: [
      { label: 'Pick from the left', hp: 11, say: 'They taste of cardigan.' },
      { label: 'Pick from the right', roll: { needs: 4, pass: { pick: KNACKS, say: 'You understand everything, and afterwards remember one bit.' }, fail: { hp: -4, xp: 8, say: 'You are a wheelbarrow for what feels like nine years.' } } },
    ] },
  { id: 'well', name: 'Wishing well', art: 'well',
    text: 'You are at the bottom of it. Coins come down now and then, with wishes attached, and a clerk files them under No.',
    choices: [
      { label: 'Stand underneath with your hat', hp: -5, gp: 36, say: 'They have come a long way, and are going quite fast.' },
      { label: 'Slip your own into the Yes tray', if: { any: [{ below: { hp: 20 } }, { below: { gp: 20 } }] }, hp: 12, gp: 15, say: 'It is the first that he has ever had. He has to look up the procedure.' },
      { label: 'Read a few', xp: 9, say: 'It is mostly ponies.' },
    ] },
  { id: 'crematorium', name: 'The barbecue', art: 'campfire',
    text: 'The man at the crematorium has put on a funny apron and asked the neighbours round. He does everything the same way: well done, and in an urn.',
    choices: [
      { label: 'Borrow some of his firelighters', give: ['firepot'], say: '“Stand well back,” he says. “A parish or so.”' },
      { label: 'Temper your blade in it', hp: -11, raise: { ap: 2 }, say: 'It takes a fine blue edge. Your eyebrows are returned to you in a small box.' },
    ] },
  { id: 'hero', name: 'A hero’s tomb', art: 'coffin',
    text: 'He sleeps until his country needs him. He has one eye open. “It doesn’t, does it?” he whispers. “Only I’ve just got warm.”',
    choices: [
      { label: 'Say that it does', roll: { needs: 4, pass: { pick: RELICS, say: '“Look, take my things,” he says, “and say that you couldn’t find me.”' }, fail: { hp: -8, say: 'He hits the nearest thing that might have a snooze button.' } } },
      { label: 'Tuck him in', xp: 8, hp: 5, say: 'He murmurs something about keeping your elbow up, and shares the hot-water bottle.' },
    ] },
];
