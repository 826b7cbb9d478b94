type CellSize = PictureSheets['cellSize'];

export function openWorksheetDialog(context: DialogContext<PictureMessages>, picture: Picture, title: string): void {
  const { text } = context;
  const nameOf = (hex: string) => colorName(hex, text);
  const words = {
    nameLine: text('nameLine'),
    answers: text('answers'),
    nameOf,
    part: (part: object) => text('part', { ...part }),
  };
  const sizes = Object.entries(CELL_SIZES).map(([size, value]): [CellSize, string] => [
    size as CellSize,
    text('millimetres', { value }),
  ]);
  const svgButton = (title: string) =>
    button({
      label: text('downloadSvg'),
      icon: ICON_DOWNLOAD,
      look: 'plain',
      onClick: () =>
        downloadSvg(svgText(drawPicture({ ...picture, name: title }, false, nameOf)), title),
    });
  openPrintDialog<PictureSheets>(context, {
    choices: {
      picture,
      title,
      paper: usualPaper(),
      cellSize: 'medium',
      hasAnswers: false,
    },
    lasting: ['paper', 'cellSize', 'hasAnswers'],
    fields: ({ cellSize }, change) =>
      choiceField(text('cellSize'), sizes, cellSize, (size) => change({ cellSize: size })),
    actions: ({ title }) => svgButton(title),
    pages: (choices) => picturePages(choices, words),
  });
}

