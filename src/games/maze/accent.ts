import { css } from 'lit';

export const mazeAccent = css`light-dark(#0b7268, #5fd4c4)`;
