export const raidName = { id: 'raid', title: 'Raid' };
