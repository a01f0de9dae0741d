import { KNACKS, RELICS, type Tale } from './parts';

// prettier-ignore
export const CIRCLE_LINE_TALES: readonly Tale[] = [
  { id: 'chocolate', name: 'The chocolate machine', art: 'chest',
    text: 'It has one bar left, which it has had since the line opened. Generations have put in their pennies and thumped it, and it has never once given way.',
    choices: [
      { label: 'Thump it', roll: { needs: 3,
        pass: { hp: 12, say: 'It is white with age and tastes of triumph.' },
        fail: { hp: -4, say: 'It thumps back.' } } },
      { label: 'Put your arm up it', hp: -6, gp: 36, say: 'You cannot reach the chocolate, but you can reach everybody’s pennies.' },
    ] },
  { id: 'seat', name: 'A seat', art: 'bench',
    text: 'There is one empty seat in the carriage. A very old warrior is standing next to it, not looking at it, with all his strength.',
    choices: [
      { label: 'Take it', hp: 11, say: 'It is bliss. You pretend to be asleep, and then are.' },
      { label: 'Insist that he has it', hp: -5, pick: KNACKS, say: 'It comes to blows. He is delighted, and shows you how he did the last one.' },
    ] },
  { id: 'signal', name: 'The signal box', art: 'lever',
    text: 'The signalman has not been told where any of the levers go, and has been doing it by feel. He would love five minutes off.',
    choices: [
      { label: 'Mind the levers', roll: { needs: 4,
        pass: { pick: RELICS, say: 'You send the mail train into the box. It is full of things that people have stopped expecting.' },
        fail: { hp: -7, say: 'You send the mail train into the box.' } } },
      { label: 'Make his tea', xp: 9, say: 'He tells you that the trick, as with most things, is to look as if you meant it.' },
    ] },
  { id: 'weighing', name: 'I Speak Your Weight', art: 'scales',
    text: 'The machine has grown tired of weight, and now speaks whatever it thinks that you should hear.',
    choices: [
      { label: 'Put in a coin', cost: 30, raise: { ap: 2 }, say: 'It tells you what they said after you left. You have never felt so much like hitting something.' },
      { label: 'Stand on it for nothing', xp: 7, say: '“You know perfectly well,” it says, and you find that you do.' },
    ] },
  { id: 'poster', name: 'A poster', art: 'sunrise',
    text: 'It shows the seaside, and says that it is So Bracing. It has been up so long that the tide has come in.',
    choices: [
      { label: 'Paddle', hp: -4, raise: { hp: 6 }, say: 'It is so bracing that you scream.' },
      { label: 'Beachcomb', gp: 18, say: 'People have been dropping change into it for years.' },
    ] },
  { id: 'suitcase', name: 'An unattended suitcase', art: 'bag',
    text: 'It is ticking. A notice asks you to tell a member of staff, and the member of staff has run away.',
    choices: [
      { label: 'Open it', roll: { needs: 3,
        pass: { find: RELICS, say: 'It is somebody’s clock, and all their other things.' },
        fail: { hp: -8, say: 'It is not a clock.' } } },
      { label: 'Attend it', give: ['firepot'], say: 'It calms down, with company, and you take it along.' },
      { label: 'Stand behind a pillar', say: 'It goes off at last, and is an alarm for a man who has missed his stop.' },
    ] },
  { id: 'platelayers', name: 'The night gang', art: 'anvil',
    text: 'Six trolls are replacing a perfectly good rail with the one that they took out last night. They are a man short.',
    choices: [
      { label: 'Take a shift', hp: -7, gp: 40, say: 'It is double time, as it is always night.' },
      { label: 'Have them straighten your armour', cost: 50, raise: { dp: 1 }, say: 'You are now standard gauge.' },
      { label: 'Share their tea', hp: 5, say: 'It is made in the shovel.' },
    ] },
  { id: 'fare', name: 'A woman without the fare', art: 'ticket',
    text: 'She is a penny short of getting off, and has been going round since she was a girl. She has knitted most of the upholstery.',
    choices: [
      { label: 'Pay her excess', cost: 20, find: RELICS, say: 'She gives you something from her bag, and stands on the platform, wondering what people do.' },
      { label: 'Hold her wool', hp: 7, say: 'You go round twice. It is the first rest that your feet have had.' },
    ] },
];
