import { translator } from '../../../i18n/page-text.js';

export const messages = {
  sendHomeworkTitle: 'Send as homework',
  ownVersions: 'Give each pupil a version of their own',
  sendHomeworkNote:
    'This link stays as it is. If you change the puzzles, send a new one, which has its own table of results.',
  longHomeworkLink:
    'This pack is too large for some chat apps. Fewer or smaller pictures of your own make its link shorter.',
  scormDownload: 'Download for a learning platform',
  scormNote: 'A SCORM 1.2 zip, which reports completion and a score.',
  handInText: '{name}, {title}: {progress}',
  handInHow: 'Send this to your teacher, or let them scan the QR code.',
  handInAgain: 'You can go on, and hand in again later.',
  forTheTeacher: 'For the teacher',
  removeHomework: 'Remove everyone’s work',
  removeHomeworkText:
    'All work on this homework goes from this device, and cannot be brought back.',
  removeHomeworkAction: 'Remove',
};

export const t = translator('app', messages);
