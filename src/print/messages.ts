export const printMessages = {
  worksheets: 'Print worksheets',
  title: 'Title',
  paper: 'Paper',
  a4: 'A4',
  letter: 'Letter',
  withAnswers: 'Add answers',
  answers: 'Answers',
  nameLine: 'Name: ____________________',
  pageCount: 'Pages: {count}',
  preview: 'Preview',
  print: 'Print',
  downloadSvg: 'Download SVG',
};
