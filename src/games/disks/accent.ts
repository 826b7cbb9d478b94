import { css } from 'lit';

export const diskAccent = css`light-dark(#b23c19, #ff9f7d)`;
