export const adventureName = { id: 'adventure', title: 'Adventure' };
