import { choice, type Scene } from '../change';

/** Meetings that come of an earlier choice, by the mark that it left. */
// prettier-ignore
export const SEQUELS = {
  thaw: { name: 'The snowman again', text: 'It is the snowman whom you carried to the shade. He has put on weight, and been made a foreman.', choices: [
    choice('Ask him for a word with the others', 'He tells you where they all are, and which are only snow.', { scouting: true, life: 2 }),
    choice('Accept a token', 'He takes it out of his own chest, where he keeps things fresh.', { boon: true }) ] },
  buttons: { name: 'A snowman with one eye', text: 'He has got here before you, on one button, and has brought his brothers. They are carrying their own heads, packed hard.', choices: [
    choice('Give the coal back, with interest', 'He screws them in, and has a good long look at you.', { gold: -7, kindness: 1 }),
    choice('Run for it', 'One of them has a stone in.', { life: -2 }),
    choice('Say sorry, and stand still', 'They build you into a snowman, and leave you to think. It is surprisingly snug.', { kindness: -1 }) ] },
  pony: { name: 'A small girl', text: '“I wished for a pony,” she says. “I put a penny in. I marked it.” She is looking at your pocket.', choices: [
    choice('Buy her a pony', 'It is a very small, cross one. She gives you what she had been saving to bribe the well.', { gold: -6, boon: true }),
    choice('Be the pony', 'She has spurs.', { life: -1 }),
    choice('Deny everything', 'She makes another wish, while looking at you.', { kindness: -1 }) ] },
  report: { name: 'The robin, with a message', text: 'The robin that you fed has been north and back. It has something tied to its leg that is larger than it is.', choices: [
    choice('Untie it', 'There is a note, in frost: “For the bun.”', { boon: true }),
    choice('Send it back with your love', 'The robin gives you a look, and takes off in stages.', { kindness: 1, life: 2 }) ] },
  descant: { name: 'The carol singers, on tour', text: 'They have learned a second verse since you sang with them, and it has gone to their heads. One wants to go solo.', choices: [
    choice('Take the soloist with you', 'You agree terms: no singing.', { companion: true }),
    choice('Ask about royalties', 'They pay, in buttons and foreign coins, but a lot of them.', { gold: 6 }) ] },
  skater: { name: 'A wet man', text: 'He is frozen into the shape of somebody climbing out of a pond. “There used to be signs,” he says.', choices: [
    choice('Give him your coat', 'He thaws enough to let go of what he went in for.', { life: -2, boon: true }),
    choice('Sell him one', 'You had kept a small one back. He says that it will be a great comfort.', { gold: 3, kindness: -1 }) ] },
  postmaster: { name: 'An inspector of parcels', text: 'He is making inquiries about a surprise, which arrived already surprised. The addressee cried, he says, and it closed two roads.', choices: [
    choice('Send her another', 'You choose a bed jacket. He says that it is the thought that counts, and weighs the thought.', { gold: -5, kindness: 2 }),
    choice('Blame Pip', 'Pip says that it probably was him. It is hard to sleep afterwards.') ] },
  cub: { name: 'The bear’s mother', text: 'She understands that you have been minding her boy’s valuables. She has come to mind you.', choices: [
    choice('Hand them over', 'She counts them, and then tucks you in. There is no arguing.', { gold: -8, life: 5 }),
    choice('Play dead', 'She gives you some notes on your performance.', { life: -2 }),
    choice('Say that he has not been sleeping', 'She is off at once, with a vest.') ] },
  exhibit: { name: 'An exhibition', text: 'The collector has opened to the public. Your own cheeks’ warmth is in the second room, labelled “Provincial”.', choices: [
    choice('Buy it back', 'It has been kept in better conditions than you ever gave it.', { gold: -4, maxLife: 3, life: 3 }),
    choice('Sign the catalogue', 'It doubles in value, and he is decent about it.', { gold: 7 }) ] },
  pair: { name: 'The other mitten', text: 'It is on a gatepost, where you could not miss it. It has a hole in the thumb, which looks as if it has been made on purpose.', choices: [
    choice('Darn this one too', 'When you have finished there is something inside it that was not there before.', { life: -1, kindness: 1, boon: true }),
    choice('Leave her the needle, and a diagram', 'The wind turns the page over, and then back.', { kindness: 1 }) ] },
  slide: { name: 'A very long slide', text: 'Somebody has been practising. It starts at your feet and goes on out of sight, in just the direction that you want.', choices: [
    choice('Take a run-up', 'You arrive rested, backwards, and a good deal sooner than anyone was expecting.', { life: 2, scouting: true }),
    choice('Charge admission', 'There is a queue by lunchtime.', { gold: 7 }) ] },
  lodging: { name: 'The wolf, in a cardigan', text: 'He got the room. He has since eaten nobody, and been asked to join the darts team. He wants to do something for you.', choices: [
    choice('Have the deposit back', 'He has put a bit extra, from a grandmother.', { gold: 10 }),
    choice('Ask if he knows anyone useful', 'He howls, and somebody comes out of the wood with a suitcase.', { companion: true, life: 2 }) ] },
} satisfies Record<string, Scene>;

export type SequelId = keyof typeof SEQUELS;
export const SEQUEL_IDS = Object.keys(SEQUELS) as SequelId[];
