import { css } from 'lit';

export const scoreBoardAccent = css`light-dark(#8a5a00, #f2c14e)`;
