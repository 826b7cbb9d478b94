import { svg } from 'lit';

export const art = svg`<rect x="3" y="3" width="54" height="54" rx="7" fill="#17564d" />
  <g fill="none" stroke-linecap="round" stroke-linejoin="round">
    <path stroke="#fffdf8" stroke-width="8.4" d="M12 12v12h12V12h24v12M36 12v24H12v12h12M36 36h12v12H36" />
    <path stroke="#8fd8ca" stroke-width="4" d="M12 12v12h12V12h12v18" />
  </g>
  <circle cx="36" cy="30" r="3.6" fill="#0b7268" />
  <path fill="#f2b01e" d="M36.5 44l1.2 2.6 2.8.3-2.1 2 .6 2.8-2.5-1.4-2.5 1.4.6-2.8-2.1-2 2.8-.3z" />`;
