// What each shape of a generated lake is like.
export const shapes = {
  natural: 'Pools and sheets of ice, like a real lake',
  random: 'One cell in ten is water, and the swans are anywhere',
  solid: 'All ice, with the swans in far corners: the most days',
  channel: 'A long winding channel, then thick ice: the most swimming',
};
