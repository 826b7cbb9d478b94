/** The number of areas of a color, whose cells are joined by their sides, or with `byCorners` those too. */
export function countAreas({ columns, rows, cells, palette }, color, byCorners = false) {
  const left = new Set([...cells.keys()].filter((cell) => palette[cells[cell]]?.color === color));
  let count = 0;
  for (const start of left) {
    count++;
    const area = new Set([start]);
    for (const cell of area) {
      left.delete(cell);
      for (const across of [-1, 0, 1]) {
        for (const down of [-1, 0, 1]) {
          const [x, y] = [(cell % columns) + across, Math.floor(cell / columns) + down];
          const isNeighbor = (byCorners || !across || !down) && x >= 0 && x < columns && y < rows;
          if (isNeighbor && left.has(y * columns + x)) area.add(y * columns + x);
        }
      }
    }
  }
  return count;
}
