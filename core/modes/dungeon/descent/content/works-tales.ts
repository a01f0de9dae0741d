import { KNACKS, RELICS, type Denizen, type Tale } from './parts';

// prettier-ignore
const HAMMER: Denizen = {
  id: 'steam-hammer', name: 'The New Machine', art: 'gears', hp: 22, ap: 4, dp: 1, pattern: ['smash', 'wait', 'smash', 'grab'],
  about: 'It does the work of forty men, to you.',
  tells: { smash: 'The needle goes into the red.', wait: 'It lets off steam.', grab: 'It is ready for the next blank.' },
  lair: { name: 'The demonstration', art: 'anvil', text: 'Management watches from behind a thick window.' },
  epitaph: 'It throws a rod. The cheering is heard in three eras.',
};

// prettier-ignore
export const WORKS_TALES: readonly Tale[] = [
  { id: 'contest', name: 'Man against machine', art: 'anvil',
    text: 'The hands are to be replaced by an engine, unless somebody can beat it. They have had a whip-round for a prize, and a meeting about who, and you came in during the silence. There is a stop button.',
    choices: [
      { label: 'Take it on', brawl: { foe: HAMMER, win: { pick: RELICS, gp: 20 }, lose: { hp: 15, say: 'Someone finds the button. There will be a ballad, though a short one.' } } },
      { label: 'Sell management your views', gp: 24, say: 'You say that it is the future. They had hoped so, and pay for the report.' },
    ] },
  { id: 'diamonds', name: 'Diamond press', art: 'crystals',
    text: 'Coal goes in at one end, and is leaned on. The operator says that it works on anything, if it has the character.',
    choices: [
      { label: 'Get in', hp: -16, raise: { dp: 1 }, say: 'You come out shorter, and much harder to scratch.' },
      { label: 'Go through the rejects', gp: 26, say: 'They have been thrown out for not being coal any more.' },
    ] },
  { id: 'lever', name: 'An unlabelled lever', art: 'lever',
    text: 'It is the only thing in the Works without a notice on it. It is worn quite smooth by people not pulling it.',
    choices: [
      { label: 'Pull it', roll: { needs: 4, pass: { pick: RELICS, say: 'A drawer slides out. It is the staff sweepstake, for whoever cracked first.' }, fail: { hp: -9, say: 'North and south change places. One of them goes through you.' } } },
      { label: 'Label it', xp: 18, say: 'You write LEVER. You are spoken of for promotion.' },
    ] },
  { id: 'canteen', name: 'Works canteen', art: 'cauldron',
    text: 'The soup of the day is primordial. Something in it has just invented the leg.',
    choices: [
      { label: 'Eat it before it gets any further', hp: 14, say: 'You have ended a promising line, and it needed pepper.' },
      { label: 'Wait and see what it comes up with', roll: { needs: 3, pass: { pick: KNACKS, say: 'By the time it has cooled they have a martial art. You take notes.' }, fail: { hp: -6, say: 'It comes up with artillery.' } } },
    ] },
  { id: 'wages', name: 'Wages window', art: 'coins',
    text: '“Name?” says the clerk, and runs a claw down the page. “You’ve been wearing away the surface since you could walk. That’s erosion. You’re owed back pay.”',
    choices: [
      { label: 'Take it in cash', gp: 36, say: 'There are stoppages for puddles.' },
      { label: 'Take it as sick leave', hp: 13, say: 'You have it there, in the queue.' },
      { label: 'Put it into the pension', raise: { hp: 5 }, say: 'You now have a reason to reach sixty-five.' },
    ] },
  { id: 'spring', name: 'Hot springs, testing', art: 'fountain',
    text: 'A fitter needs someone to sit in a spring and say when. The dial goes from Spa to Geyser, and he has a cough.',
    choices: [
      { label: 'Sit in it', roll: { needs: 3, pass: { hp: 22, say: '“When,” you say, an hour later.' }, fail: { hp: -6, say: 'He coughs. You see a good deal of the ceiling, every ninety minutes.' } } },
      { label: 'Bottle some', give: ['tonic'], say: 'It smells of eggs, so it must be doing something.' },
    ] },
  { id: 'faults', name: 'Faults department', art: 'desk',
    text: '“We put them in on purpose,” says the draughtsman, “or nothing would ever move. I could find yours, if you like. It won’t be pleasant.”',
    choices: [
      { label: 'Hear the whole list', hp: -10, pick: KNACKS, say: 'He has to send out for more paper. You can fix one.' },
      { label: 'Ask about the boss’s instead', cost: 35, raise: { ap: 2 }, say: 'He draws a small cross on a napkin, and looks the other way.' },
      { label: 'Say that you are a perfectionist', xp: 8, say: 'He writes that down as well.' },
    ] },
  { id: 'magnet', name: 'The North Pole', art: 'magnet',
    text: 'It is in for repair. Everything that has ever been dropped down a crack is stuck to it, and your buckles are starting to take an interest.',
    choices: [
      { label: 'Prise something off', hp: -10, pick: RELICS, say: 'Getting there is very quick. Getting back takes an hour and your belt.' },
      { label: 'Pick up what is not magnetic', gp: 22, say: 'Gold, mostly. They sweep it into a corner.' },
    ] },
  { id: 'atlas', name: 'The main prop', art: 'columns',
    text: 'A large man is holding up the ceiling. “Could you take this for a second?” he says. “I only want to scratch my nose.” He has a very honest face.',
    choices: [
      { label: 'Take it for a second', roll: { needs: 3, pass: { raise: { ap: 2 }, hp: -5, say: 'He scratches his nose and takes it back. Nobody is more surprised than he is.' }, fail: { hp: -12, say: 'He is back on Monday, with a tan.' } } },
      { label: 'Scratch it for him', xp: 16, say: 'He sighs, and in Portugal some plates fall off a shelf.' },
    ] },
  { id: 'suggestions', name: 'Suggestion box', art: 'mailbox',
    text: 'It has not been opened since the Permian. Previous winners include sand.',
    choices: [
      { label: 'Suggest something', roll: { needs: 4, pass: { gp: 55, say: 'You put “fewer wasps”. It is not their department, but they all agree.' }, fail: { xp: 8, say: 'You put “stop the knocking”. The box hands you a form.' } } },
      { label: 'Read the others', xp: 15, say: 'Most are about what could be done to the Foreman, with useful diagrams.' },
    ] },
  { id: 'first-aid', name: 'First aid post', art: 'bath',
    text: 'The nurse is used to golems. She has a trowel, a bucket of something grey, and no other patients.',
    choices: [
      { label: 'Be carried in', if: { below: { hp: 25 } }, hp: 20, say: '“Subsidence,” she says, and underpins you.' },
      { label: 'Be rendered', cost: 30, raise: { hp: 9 }, say: 'She offers pebble-dash, but you have your pride.' },
      { label: 'Take something from the cabinet', hp: 7, say: 'It is grout. It does seem to hold you together.' },
    ] },
  { id: 'blasting', name: 'Blasting store', art: 'crates',
    text: 'The storeman is deaf, cheerful and new. They are always new.',
    choices: [
      { label: 'Sign for two', cost: 20, give: ['firepot', 'firepot'], say: 'He tosses them over.' },
      { label: 'Catch the one that he has just dropped', roll: { needs: 2, pass: { give: ['firepot'], xp: 8, say: 'He says that you can keep it, as it has been shaken.' }, fail: { hp: -10, say: 'There is a vacancy in the blasting store.' } } },
      { label: 'Walk on briskly', say: 'Behind you, he starts to whistle and juggle.' },
    ] },
  { id: 'returns', name: 'Returns', art: 'temple',
    text: 'Atlantis is here, on a pallet, with a note saying “Damp”. Nobody has been through the drawers.',
    choices: [
      { label: 'Dive for the treasury', hp: -8, gp: 52, say: 'They were a wise and advanced people, and kept it under the mattress.' },
      { label: 'Try the armoury', roll: { needs: 4, pass: { find: RELICS, say: 'It is centuries ahead of its time, and has a whelk on it.' }, fail: { hp: -5, say: 'It has an eel in it.' } } },
      { label: 'Read the philosophy', xp: 12, say: 'The last chapter is called “Is It Me, or Is the Floor Wet?”' },
    ] },
  { id: 'leaving-do', name: 'A leaving do', art: 'barrels',
    text: 'The Ice Age is retiring. There is warm wine, for which it blames itself, and a card going round.',
    choices: [
      { label: 'Put something in the envelope', cost: 40, pick: RELICS, say: 'It is so touched that it lets you have what it has been pushing along since Norway.' },
      { label: 'Stay for the speech', hp: 10, say: 'It advances a few inches a year. You have the best sleep of your life.' },
    ] },
  { id: 'lift', name: 'The goods lift', art: 'lift',
    text: 'It goes straight up to your own street. The attendant holds the door. You can smell toast.',
    choices: [
      { label: 'Send up for some breakfast', cost: 20, hp: 20, say: 'It comes down with a note: “Is it done yet?”' },
      { label: 'Send up for your other sword', cost: 45, raise: { ap: 2 }, say: 'They had been using it to prop a window.' },
      { label: 'Let the doors close', xp: 16, say: 'So that is the kind of person you are. You had wondered.' },
    ] },
  { id: 'clocking', name: 'The time clock', art: 'clock',
    text: 'It punches cards in geological time. Yours would be a very small hole. The timekeeper says that he could move some about, for a consideration.',
    choices: [
      { label: 'Trade some years for experience', hp: -9, xp: 45, say: 'Your knees go, and you suddenly know a great deal.' },
      { label: 'Have last Tuesday back', cost: 15, hp: 15, say: 'You had not been stabbed on Tuesday.' },
      { label: 'Clock in, just in case', gp: 14, say: 'You are paid for the Holocene.' },
    ] },
];
