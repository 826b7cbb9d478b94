export const printMessages = {
  moreOptions: 'More options',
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
  sandboxed:
    'This page’s sandbox may block printing and downloads. If so, open the game in a tab of its own.',
  print: 'Print',
  downloadSvg: 'Download SVG',
};
