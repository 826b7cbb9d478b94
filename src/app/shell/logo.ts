import { svg } from 'lit';

export const logoArt = svg`<rect width="60" height="60" rx="14" fill="#29241f" />
  <path d="M13 13v14h14M20 20v-7h7v7" fill="none" stroke="#5fd4c4" stroke-width="4" stroke-linecap="round" stroke-linejoin="round" />
  <circle cx="41" cy="20" r="9" fill="#ff9f7d" />
  <path d="M11 32h8.5v8.5H11zM20.5 32H29v8.5h-8.5zM11 41.5h8.5V50H11z" fill="#c4a8ff" />
  <path d="M41 31.5l2.9 6 6.6.9-4.8 4.6 1.2 6.5-5.9-3.1-5.9 3.1 1.2-6.5-4.8-4.6 6.6-.9z" fill="#f2c14e" />`;
