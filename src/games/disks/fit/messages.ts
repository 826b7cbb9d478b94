export const fitMessages = {
  fitGoal: 'Drag every disk in among the stones',
  fitBoardHint:
    'A digit chooses a size, F steps through its nooks and Enter places. L steps through the placed disks, and Enter takes one back.',
  fitHelpText:
    'Fit all the disks of the tray among the stones. The dots on a disk tell its size. You cannot lose.\n' +
    'Drag a disk in, or tap it and then tap a place. It settles into the nearest nook, and nudges its neighbors if it must. ' +
    'Drag a placed disk to move it, or tap it to take it back.\n' +
    'The tray bars a disk that fits nowhere for now. Hint places one disk and marks your result as assisted.',
  fitHelpKeys:
    '1 to 5: choose a size\n' +
    'Arrows, WASD: go to a nook or a placed disk\n' +
    'F, Shift+F: next and previous nook\n' +
    'L, Shift+L: next and previous placed disk\n' +
    'Enter, Space: place the disk, or take it back\n' +
    'H: hint\n' +
    'G: who leads a race\n' +
    'Backspace, Shift+Backspace: undo and redo',
  fitStarRule:
    'Three stars for at most {three} tries, two for {two}. Each new place for a disk is a try. A second hint leaves one star.',
  fitted: 'They all fit!',
  nextPuzzle: 'Next puzzle',
  tries: 'Tries',
  hint: 'Hint',
  clear: 'Clear',
  takeBack: 'Take back',
  nextNook: 'Next nook',
  previousNook: 'Previous nook',
  nextPlaced: 'Next placed disk',

  stonesInTheWay: 'The stones leave too little room there.',
  disksInTheWay: 'Another disk is in the way.',
  noNook: 'This disk has no room now. Move another.',
  noSuchSize: 'The tray has no disk of size {size}.',
  nothingPlaced: 'No disk is on the board.',

  sizedDisk: 'Size {size}',
  chosen: 'Size {size} is chosen. Nooks for it: {count}.',
  sizesLeft: 'Sizes in the tray: {sizes}.',
  sizesUnfit: 'Sizes with no room now: {sizes}.',
  snugNook: 'Nook {number} of {total}, snug: {place}.',
  roomyNook: 'Nook {number} of {total}, with room to spare: {place}.',
  contacts: 'Touches stones: {stones}, disks: {disks}, edges: {walls}.',
  lying: 'Size {size} is on the board: {place}.',
  takenBack: 'Taken back: {count}.',
  region: '{region}, at {x}, {y}',
  topLeft: 'top left',
  top: 'top',
  topRight: 'top right',
  left: 'left',
  middle: 'middle',
  right: 'right',
  bottomLeft: 'bottom left',
  bottom: 'bottom',
  bottomRight: 'bottom right',
};
