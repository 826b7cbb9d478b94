import { css } from 'lit';

export const colorAccent = css`light-dark(#6d3fc4, #c4a8ff)`;
