// The usual solution for a lake, on typed arrays: queues of today's and tomorrow's water, and of the swan's reach.
import fs from 'node:fs';

const [LAND, WATER, ICE] = [0, 1, 2];

function meetingDay(text) {
  const [header, ...rows] = text.trimEnd().split('\n');
  const stride = Number(header.split(' ')[1]) + 2;
  const cells = new Uint8Array((rows.length + 2) * stride);
  const isSeen = new Uint8Array(cells.length);
  const queue = () => ({ cells: new Int32Array(cells.length), length: 0 });
  const add = (to, cell) => (to.cells[to.length++] = cell);
  let [water, nextWater, reach, nextReach] = [queue(), queue(), queue(), queue()];
  const swans = [];
  rows.forEach((row, index) => {
    for (let column = 0, cell = (index + 1) * stride + 1; column < row.length; column++, cell++) {
      cells[cell] = row[column] === 'X' ? ICE : WATER;
      if (cells[cell] === WATER) add(water, cell);
      if (row[column] === 'L') swans.push(cell);
    }
  });
  const steps = [1, -1, stride, -stride];
  isSeen[add(reach, swans[0])] = 1;
  for (let day = 0; ; day++) {
    for (let i = 0; i < reach.length; i++) {
      if (reach.cells[i] === swans[1]) return day;
      for (let side = 0; side < 4; side++) {
        const cell = reach.cells[i] + steps[side];
        if (cells[cell] !== LAND && !isSeen[cell]) isSeen[add(cells[cell] === ICE ? nextReach : reach, cell)] = 1;
      }
    }
    for (let i = 0; i < water.length; i++) {
      for (let side = 0; side < 4; side++) {
        const cell = water.cells[i] + steps[side];
        if (cells[cell] === ICE) cells[add(nextWater, cell)] = WATER;
      }
    }
    [water, nextWater, reach, nextReach] = [nextWater, water, nextReach, reach];
    nextWater.length = nextReach.length = 0;
  }
}

for (const file of process.argv.slice(2)) console.log(meetingDay(fs.readFileSync(file, 'latin1')));
