import { KNACKS, RELICS, type Denizen, type Tale } from './parts';

// prettier-ignore
const COAL_HEAVER: Denizen = {
  id: 'coal-heaver', name: 'Big Alf', art: 'ogre', hp: 22, ap: 3, dp: 1, pattern: ['grab', 'wait', 'smash'],
  about: 'He wrestles by the rules. He wrote them.',
  tells: { grab: 'He opens his arms.', wait: 'He plays to the crowd.', smash: 'He climbs on the scuttle.' },
  lair: { name: 'The ring', art: 'barrels', text: 'Somebody hits a saucepan.' },
  epitaph: 'He taps the floor twice, and it cracks.',
};

// prettier-ignore
export const BELOW_STAIRS_TALES: readonly Tale[] = [
  { id: 'bell-board', name: 'The bell board', art: 'bell',
    text: 'The bell for the Blue Bedroom has been ringing for ninety years. A tray stands ready, with a boiled egg on it. Nobody wants to be the one.',
    choices: [
      { label: 'Take up the tray', hp: -6, gp: 38, say: 'She throws the egg, the cup and the lamp, and then, from habit, a tip.' },
      { label: 'Cut the wire', xp: 8, say: 'In the silence, forty servants let their shoulders down. One of them shows you a thing or two.' },
      { label: 'Eat the egg', hp: 5, say: 'Parts of it are excellent.' },
    ] },
  { id: 'knife-machine', name: 'The knife machine', art: 'gears',
    text: 'A patent drum, with a handle, and slots for the blades. SHARPENS ANYTHING, it says. The boy who works it waves, with what he has left.',
    choices: [
      { label: 'Hold your weapon in it', hp: -9, raise: { ap: 2 }, say: 'It comes out very keen. So do two of your fingers.' },
      { label: 'Pay the boy to do it', cost: 40, raise: { ap: 2 }, say: 'He counts the money on his fingers, and is delighted to get so much.' },
      { label: 'Wave back', say: 'It feels like showing off.' },
    ] },
  { id: 'wine-cellar', name: 'Wine cellar', art: 'barrels',
    text: 'The labels have all floated off. One bin is the great vintage of the century, and one is for the drains. The under-butler has been trying to tell which for years, and can no longer see.',
    choices: [
      { label: 'Try a glass', roll: { needs: 3, pass: { raise: { hp: 5 }, say: 'Blackcurrant, cedar and a will to live.' }, fail: { hp: -5, say: 'It has a long finish. Your drains have never been clearer.' } } },
      { label: 'Take a bottle for later', give: ['firepot'], say: 'It eats through the cork as you watch. You decide that it is for other people.' },
    ] },
  { id: 'wrestling', name: 'Coal hole', art: 'barrels',
    text: 'It is the staff’s night off, and they have roped off the coal hole. Anyone who can throw Big Alf gets the pick of the lost property. Nobody is killed; it would mean advertising.',
    choices: [
      { label: 'Climb through the ropes', brawl: { foe: COAL_HEAVER, win: { pick: RELICS }, lose: { hp: 9, say: 'They bring you round with the cooking sherry, and say that you made a lovely noise.' } } },
      { label: 'Bet on Alf', cost: 10, roll: { needs: 2, pass: { gp: 22, say: 'He beats the hall boy, with the other hall boy.' }, fail: { say: 'He is disqualified for eating the referee’s hat, and some of the referee.' } } },
      { label: 'Watch, and learn', xp: 6, say: 'The main thing seems to be not to.' },
    ] },
  { id: 'reference', name: 'Housekeeper’s room', art: 'desk',
    text: '“You’ll be the new girl,” says the housekeeper, who has said it to everything for years, including a flood. “Have you a character?”',
    choices: [
      { label: 'Do a day’s work on trial', hp: -7, pick: KNACKS, say: 'You black nineteen grates before breakfast. After that, monsters hold few terrors.' },
      { label: 'Ask for an advance', gp: 16, say: 'It is a year’s wages. She stops a penny for the wear on the carpet.' },
    ] },
  { id: 'ice-house', name: 'Ice house', art: 'crystals',
    text: 'Deep in the ice is the last person who came down about the noise. He is holding something useful, and seems to be halfway through the word “actually”.',
    choices: [
      { label: 'Hug him until he thaws', hp: -8, find: RELICS, say: '“…quite nice in here,” he says, hands it over, and goes home.' },
      { label: 'Use a firepot', if: { has: ['firepot'] }, take: ['firepot'], pick: RELICS, say: 'He is done on the outside and frozen in the middle, but his luggage is perfect.' },
      { label: 'Chip off some ice for your bruises', hp: 4, say: 'You try not to take any ear.' },
    ] },
  { id: 'mousetrap', name: 'The big mousetrap', art: 'cheese',
    text: 'It is nine feet long, and baited with a purse. The mice here have evidently been getting ideas.',
    choices: [
      { label: 'Snatch the purse', roll: { needs: 3, pass: { gp: 34, say: 'It takes a slice off your shadow.' }, fail: { hp: -8, gp: 12, say: 'You get some of it, and it gets some of you.' } } },
      { label: 'Spring it, and warn the mice', xp: 7, say: 'One of them shakes your hand. He is wearing a waistcoat, and you ask no questions.' },
    ] },
  { id: 'stockpot', name: 'The stockpot', art: 'cauldron',
    text: 'It has never been off the boil, or emptied. Everything that the house has ever eaten is in there somewhere, including a curate.',
    choices: [
      { label: 'Have a bowl', hp: 9, say: 'You feel restored, and faintly ordained.' },
      { label: 'Feel about on the bottom', hp: -5, roll: { needs: 3, pass: { find: RELICS, say: 'Something shakes your hand, and leaves this in it.' }, fail: { gp: 10, say: 'The curate’s collection.' } } },
      { label: 'Fill a bottle', cost: 6, give: ['tonic'], say: 'There is a deposit on the bottle.' },
    ] },
  { id: 'nanny', name: 'Night nursery', art: 'cell',
    text: 'Nanny has had nobody to look after since the children grew up and died. She has the spoon out before you are through the door.',
    choices: [
      { label: 'Open wide', hp: -4, raise: { hp: 6 }, say: 'It is good for you. Nothing else could explain it.' },
      { label: 'Show her where it hurts', if: { any: [{ below: { hp: 22 } }, { lacks: ['tonic'] }] }, hp: 13, say: '“We have been in the wars,” she says, and it is such a relief to have it noticed.' },
      { label: 'Say that you are a grown-up', xp: 5, say: 'It takes everything you have.' },
    ] },
  { id: 'livery', name: 'Livery cupboard', art: 'lockers',
    text: 'The state livery has so much gold braid that it stands up by itself. It has been going to the door on its own for some time.',
    choices: [
      { label: 'Have it taken in to fit you', cost: 50, raise: { dp: 1 }, say: 'It would stop a crossbow. You find that you keep announcing people.' },
      { label: 'Unpick the braid', gp: 18, say: 'It sags, and goes to sit down.' },
    ] },
  { id: 'cards', name: 'Lamp room', art: 'die',
    text: 'Three valets are playing dice for their masters’ things. The masters have been bones for years, but it is still exciting not to be allowed.',
    choices: [
      { label: 'Stake your gold', cost: 15, roll: { needs: 4, pass: { pick: RELICS, say: '“Very good, sir,” they say, with hatred.' }, fail: { say: '“Most unfortunate, sir,” they say, dividing it.' } } },
      { label: 'Threaten to tell', gp: 12, say: 'They pay up. None of them asks whom.' },
    ] },
  { id: 'mangle', name: 'The mangle', art: 'valve',
    text: 'A laundrymaid has been through the mangle, and is pegged on the line. “It doesn’t hurt,” she says, “but I can’t get at my sandwiches.”',
    choices: [
      { label: 'Take her down and blow her up again', hp: -3, xp: 12, say: 'It takes all your breath. She pops out at the elbows, and tells you what she has overheard.' },
      { label: 'Eat the sandwiches', hp: 8, say: 'She gives you a very flat look.' },
    ] },
  { id: 'gun-room', name: 'Gun room', art: 'crates',
    text: 'The gamekeeper is sitting on a keg, smoking, to keep the damp off it. “Poacher?” he says hopefully.',
    choices: [
      { label: 'Buy some powder', cost: 18, give: ['firepot', 'firepot'], say: 'He knocks his pipe out on the keg, and weighs you two.' },
      { label: 'Give him a sporting chance', roll: { needs: 3, pass: { xp: 14, say: 'You learn more about cover in one minute than in all your life.' }, fail: { hp: -6, xp: 6, say: 'He bags you, and is so pleased that he lets you go.' } } },
      { label: 'Leave on tiptoe', say: 'You are two corridors away when you hear nothing at all. It is a great relief.' },
    ] },
  { id: 'bath', name: 'Hip bath', art: 'bath',
    text: 'Somebody has drawn a bath, and it is still hot. A small yellow duck goes round and round, against the current.',
    choices: [
      { label: 'Get in', hp: 14, gp: -15, say: 'It is heaven. When you open your eyes the duck has been through your pockets.' },
      { label: 'Follow the duck', roll: { needs: 4, pass: { gp: 30, say: 'It has a nest behind the geyser, lined with other bathers’ change.' }, fail: { say: 'It leads you round the bath for an hour.' } } },
    ] },
  { id: 'sweep', name: 'The chimney', art: 'furnace',
    text: 'Two boots hang out of the flue. “I went up when I was six,” says a deep voice, “and I seem to have grown.”',
    choices: [
      { label: 'Pull', roll: { needs: 3, pass: { find: RELICS, say: 'He is seventy, and square. He gives you what he found up there.' }, fail: { hp: -6, say: 'You get the boots, and ninety years of soot, and a brick.' } } },
      { label: 'Pass up a tonic', if: { has: ['tonic'] }, take: ['tonic'], pick: KNACKS, say: 'He hears everything from in there, and tells you the best of it.' },
      { label: 'Shake his foot for luck', xp: 4, say: 'It is meant to be the hand, but he appreciates the thought.' },
    ] },
  { id: 'dinner', name: 'Dining room', art: 'columns',
    text: 'The family is still at table, quite dead, waiting for someone to start. There is one empty chair. There are eleven forks.',
    choices: [
      { label: 'Sit down and pick a fork', roll: { needs: 3, pass: { hp: 12, xp: 5, say: 'It is the right one. With a sigh, they all fall into the soup.' }, fail: { hp: -4, say: 'It is the one for oysters. The silence takes the skin off your neck.' } } },
      { label: 'Pick all the forks', gp: 20, say: 'They are too well bred to notice.' },
    ] },
];
