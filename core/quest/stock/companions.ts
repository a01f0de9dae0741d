import type { GameId, Gifts } from '../gifts';

/** A class in a raid. */
export type Role = 'Warrior' | 'Priest' | 'Rogue';

interface Companion {
  readonly name: string;
  readonly role: Role;
  /** Follows their name: "Pip, the boot boy". */
  readonly about: string;
  /** Their trick, and the one that they learn when their story is finished. */
  readonly gifts: Gifts;
  readonly later: Gifts;
  /** What they say on coming to a stop of one game. */
  readonly remarks: { readonly on: GameId; readonly lines: readonly string[] };
  /** Told over two camps. */
  readonly story: readonly [string, string];
}

/** Saves hold these ids. */
// prettier-ignore
export const COMPANIONS = {
  pip: { name: 'Pip', role: 'Warrior', about: 'the boot boy, who is used to being shouted at', gifts: {}, later: { raid: ['twice'], adventure: { daylight: 2 } },
    remarks: { on: 'raid', lines: ['“I could stand in front,” says Pip. “It is where I usually end up.”', '“Shall I call them something?” says Pip. “I have been called some good ones.”', '“They have not polished those boots in a year,” says Pip, and you have never seen him so angry.', '“If I don’t come back,” says Pip, “the brown polish is behind the black.”'] },
    story: ['Pip has cleaned every boot in the hall since he was six, and knows where everyone has been. He has never been anywhere. He asks whether this counts, so far.', 'You wake to find Pip looking at his own boots. They are caked to the ankle with four counties. “I am not going to clean them,” he says. “Ever.” He stands differently after that.'] },
  agnes: { name: 'Agnes', role: 'Priest', about: 'a nun, on her afternoon off', gifts: { dungeon: ['tonic'] }, later: { dungeon: ['return-ticket'] },
    remarks: { on: 'dungeon', lines: ['“I have been in a cell for thirty years,” says Agnes. “This is roomy.”', '“I shall pray for whatever is down there,” says Agnes. “Afterwards.”', '“Out of the depths,” says Agnes, “is the usual direction.”'] },
    story: ['Agnes’s afternoon off began eleven years ago. She went out for a stamp. It is not that she has lost her faith, she says; it is that she cannot think what to say about the stamp.', 'You help Agnes with a letter. It says “Held up. Back soon. Stamp enclosed.” She posts it, and then has to get it out again to put one on. She has a word with someone on your behalf.'] },
  fitch: { name: 'Fitch', role: 'Rogue', about: 'who is between other people’s houses', gifts: { '2048': ['spare'] }, later: { '2048': ['headStart'] },
    remarks: { on: '2048', lines: ['“I could do that with a wet noodle,” says Fitch, “but you go ahead.”', '“Lovely bit of work,” says Fitch. “My dad was arrested in one of these.”', '“Talk to it,” says Fitch. “Ask about its day.”'] },
    story: ['Fitch has been in nine hundred houses and has never once used the front door. He carries a key that he has not tried in anything. It came with a birthday card, from his mother.', 'Fitch shows you the card. It says “It is always on the latch anyway.” He thinks that he might go round at Easter, and knock. He asks you to show him how.'] },
  maud: { name: 'Maud', role: 'Warrior', about: 'a lollipop lady, who has stopped worse than ogres', gifts: { troll: ['sock'] }, later: { troll: ['hatpin'] },
    remarks: { on: 'troll', lines: ['“Look both ways,” says Maud, “and then hit it.”', '“I have stopped a brewer’s dray with this,” says Maud. “Downhill.”', '“No running,” says Maud, “until I say.”'] },
    story: ['In forty years Maud has seen six thousand children across the road. She has never been on the other side herself. She goes to the middle, and comes back.', 'At dawn you find a lane, and stand in it with your arms out, and Maud walks all the way over. She looks about. “It is much the same,” she says, and blows her nose.'] },
  quince: { name: 'Quince', role: 'Priest', about: 'a vet, who will ask you to hold still and give you a sugar lump', gifts: { adventure: { mend: 4 } }, later: { adventure: { armour: 1, first: 6 } },
    remarks: { on: 'adventure', lines: ['“They are more frightened of you than you are of them,” says Quince. “That is what makes them so vicious.”', '“If it foams, it is only pleased,” says Quince, getting behind Pip.', '“I know that cough,” says Quince. “It owes me for a visit.”'] },
    story: ['Quince has had his arm in most of the county, and has never had a pet. It would be like a postman going for a walk, he says. Something small has been following him since Tuesday.', 'It is a three-legged stoat, and there is nothing else wrong with it. Quince has checked twice. “Then what does it want?” he says. You let him work it out. It travels in his hat, and goes for the eyes.'] },
  nettle: { name: 'Nettle', role: 'Rogue', about: 'who is nine, and has been asked not to come back to several schools', gifts: { troll: ['elbows'] }, later: { troll: ['slippers'] },
    remarks: { on: 'troll', lines: ['“Can I have its ears?” says Nettle.', '“I bit a bigger one than that,” says Nettle. “She taught needlework.”', '“You hold it,” says Nettle, “and I will ask it why, over and over.”'] },
    story: ['Nettle says that she did not burn down the last school, she only proved that it could be done. Then she asks, not looking at you, what long division is for.', 'You do long division in the snow until the moon sets. It comes out with nothing left over. Nettle stares at it. “You can do that to anything?” she says, and looks at the next troll in a new way.'] },
  osbert: { name: 'Osbert', role: 'Rogue', about: 'a barber, who has always wondered', gifts: { dungeon: ['last-straw'] }, later: { dungeon: ['bad-manners'] },
    remarks: { on: 'dungeon', lines: ['“Been anywhere nice?” Osbert asks the darkness.', '“Just a little off the top, I think,” says Osbert, stropping.', '“Who did that to you?” says Osbert, to something with a mane.'] },
    story: ['Osbert has asked eleven thousand men where they are going on their holidays, and has written it all down. Nobody has ever asked him. You notice that he has left a pause.', 'You ask Osbert if he is going anywhere nice this year. It takes until four in the morning. It is a place with a pier, and he has the times of the trains. He holds up a mirror, so that you can see the back of it.'] },
  dilys: { name: 'Dilys', role: 'Priest', about: 'who believes that there is nothing that cannot be helped by soup', gifts: { troll: ['sandwiches'] }, later: { dungeon: ['cordial'], adventure: { rest: 6 } },
    remarks: { on: 'adventure', lines: ['“That is all stock, that is,” says Dilys, looking at the landscape.', '“You will want something hot inside you,” says Dilys, “in case it gets out.”', '“Nettles!” says Dilys happily, and wades in.'] },
    story: ['Dilys’s soup was started by her grandmother, and has never been off the boil, until the fires went out. She has it under her coat. She has not liked to look.', 'You look together. It has set, and there is frost on it, and when Dilys breathes on it one slow bubble comes up. “There she is,” says Dilys. You all have some. It tastes of 1840.'] },
} satisfies Record<string, Companion>;

export type CompanionId = keyof typeof COMPANIONS;
export const COMPANION_IDS = Object.keys(COMPANIONS) as CompanionId[];

/** He sets out with every hero. */
export const FIRST_COMPANION: CompanionId = 'pip';

/** The marks that a hero has once each part of a companion's story has been heard. */
export function chaptersOf(id: CompanionId): string[] {
  return [`${id} 1`, `${id} 2`];
}

export function isStoryTold(id: CompanionId, marks: readonly string[]): boolean {
  return chaptersOf(id).every((mark) => marks.includes(mark));
}
