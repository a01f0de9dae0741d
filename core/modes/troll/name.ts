export const trollName = { id: 'troll', title: 'Troll' };
