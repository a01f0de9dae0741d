import { choice, type Scene } from '../change';

/** A story that goes on from one quest to the next: the first meeting of each chapter. */
// prettier-ignore
export const POSTMAN: readonly Scene[] = [
  { name: 'The postman, with one letter', text: 'A postman is going your way, with one letter. It is addressed to “Spring”, and nothing else. He has had it for nine years, and does not like to put “Gone away”.', choices: [
    choice('Look at the postmark', 'It is a snowflake. He had not noticed; he had thought that it was weather.', { scouting: true }),
    choice('Share your lunch', 'He eats it walking, and pays you in stamps.', { gold: 4 }),
  ] },
  { name: 'The postman, with a lead', text: 'The postman has tried a Mrs Spring, a Spring Cottage and a mattress factory. At the factory they remembered a tall girl with mud on, who left without notice.', choices: [
    choice('Ask which way she went', 'He has drawn a map. It is mostly of where she is not, which is useful in itself.', { scouting: true }),
    choice('Carry his bag for a mile', 'There is only the one letter in it, but it has got heavy. He gives you something undeliverable.', { life: -1, boon: true }),
  ] },
  { name: 'The postman, tempted', text: 'The postman is sitting on a stile with the letter and a cold kettle. He has been trying to steam it open since Monday, and hates himself.', choices: [
    choice('Hold it up to the light for him', 'You can make out “Dear” and, a long way down, “sorry”.', { kindness: 1 }),
    choice('Confiscate the kettle', 'He thanks you. It fetches a fair price.', { gold: 5 }),
  ] },
  { name: 'The postman, bitten', text: 'The postman has found a house with a lamb in the garden and everything coming up. He got as far as the gate. It was not a lamb.', choices: [
    choice('Bind up his leg', 'He says that there was a forwarding address on the gate, and that he has it here, in tooth marks.', { kindness: 1 }),
    choice('Go back for his hat', 'It is not a lamb at all. There is something else in the hat.', { life: -2, boon: true, gold: 3 }),
  ] },
  { name: 'The postman, retired', text: 'They have given the postman a clock and taken away his bicycle. He is delivering the letter in his own time, of which he now has a clockful.', choices: [
    choice('Walk with him', 'He tells you every dog between here and the sea.', { scouting: true }),
    choice('Admire the clock', 'Nobody else has. He insists that you have the presentation box, and what is in the lining.', { gold: 5 }),
  ] },
  { name: 'The postman, and a snowdrop', text: 'The postman is lying in the road, looking at a snowdrop. He thinks that it may be a neighbour, who could take the letter in.', choices: [
    choice('Knock for him', 'The ground says, sleepily, that she is expected, and to try again.', { kindness: 1 }),
    choice('Build it a windbreak', 'You work up quite a glow.', { maxLife: 1, life: 1 }),
  ] },
  { name: 'The postman, at the door', text: 'There is a green door standing by itself in a field, and the postman has been in front of it for two days. If he delivers it, he says, what will he be?', choices: [
    choice('“A postman”', 'He thinks about this, and straightens his cap.', { maxLife: 1, life: 1 }),
    choice('Ring the bell and run away', 'When you look back the door is open, and he is having to explain. He left his sandwiches, and something under them.', { boon: true, kindness: -1 }),
  ] },
  { name: 'The postman, with a reply', text: 'The postman has a flower in his cap and a new letter. She read the old one on the step, he says. It was from her sister, and only said that she was sorry she always stays so long. This one is addressed to “Winter”. He asks if you are going that way.', choices: [
    choice('Take it for him', 'It is warm, and smells of rain. He sits down on the verge, and takes off his boots.', { kindness: 2 }),
    choice('Tell him that it is his round', 'He was hoping that you would say that. He gives you the clock.', { gold: 8 }),
  ] },
];
